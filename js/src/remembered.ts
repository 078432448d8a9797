// Small choices that the browser keeps.

const held = new Map<string, string>();

/** What was last given for a key, or nothing. */
export function remembered(key: string, value?: string): string {
  if (value !== undefined) held.set(key, value);
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) ?? "";
  } catch {
    return held.get(key) ?? ""; // a sandboxed page has no storage
  }
}
