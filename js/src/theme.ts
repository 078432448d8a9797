// The host's theme and the player's deck. `prefers-color-scheme` does not follow a notebook's theme.

const DECK_KEY = "lucie-four-colours";
const DECK_EVENT = "lucie-deck";
let fourColours = false;

export function usesFourColours(): boolean {
  try {
    fourColours = localStorage.getItem(DECK_KEY) === "yes";
  } catch {
    // A sandboxed page has no storage, and keeps the choice in memory.
  }
  return fourColours;
}

export function chooseFourColours(chosen: boolean): void {
  fourColours = chosen;
  try {
    localStorage.setItem(DECK_KEY, chosen ? "yes" : "no");
  } catch {
    // As above.
  }
  dispatchEvent(new Event(DECK_EVENT));
}

function isDark(): boolean {
  const { dataset, classList } = document.body;
  if (dataset.jpThemeLight) return dataset.jpThemeLight === "false";
  if (dataset.theme) return dataset.theme === "dark";
  if (classList.contains("lucie-page")) return matchMedia("(prefers-color-scheme: dark)").matches;
  return (
    classList.contains("vscode-dark") || document.documentElement.getAttribute("theme") === "dark"
  );
}

/** Keep the root's look in step, until the returned function is called. */
export function followTheme(root: HTMLElement): () => void {
  const apply = () => {
    root.classList.toggle("is-dark", isDark());
    root.classList.toggle("is-four-colour", usesFourColours());
  };
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributes: true });
  addEventListener(DECK_EVENT, apply);
  apply();
  return () => {
    observer.disconnect();
    removeEventListener(DECK_EVENT, apply);
  };
}
