// Copy the lessons to the browser's drive, never over a reader's work.
import type { Contents, SavedCell } from "./jupyter";

/** For each file, digests of the text last given and of the words of every text ever given. */
type Receipt = Record<string, { edition: string; words: string[] }>;

/** The reader has edited `name`, so its new edition is at `beside`. */
export interface News {
  name: string;
  beside: string;
}

const RECEIPT = ".lucie-editions";

export async function update(drive: Contents, files: Record<string, string>): Promise<News[]> {
  const receipt = await readReceipt(drive);
  const before = JSON.stringify(receipt);
  const news: News[] = [];
  for (const [name, text] of Object.entries(files)) {
    const edition = await digest(text);
    const isNew = receipt[name]?.edition !== edition;
    if (!isNew && (await exists(drive, name))) continue;
    const words = [...new Set([...(receipt[name]?.words ?? []), await wordsOf(name, text)])];
    const place = await freePlace(drive, name, words);
    await write(drive, place, text);
    if (place !== name) news.push({ name, beside: place });
    receipt[name] = { edition, words };
  }
  if (JSON.stringify(receipt) !== before) await write(drive, RECEIPT, JSON.stringify(receipt));
  return news;
}

export async function exists(drive: Contents, path: string): Promise<boolean> {
  try {
    await drive.get(path, { content: false });
    return true;
  } catch (error) {
    // Any other failure must not pass for absence, which would let a file be written over.
    if ((error as { response?: Response }).response?.status === 404) return false;
    throw error;
  }
}

/** The first of "a.ipynb", "a (new).ipynb", "a (new 2).ipynb"… that holds nothing of the reader's. */
async function freePlace(drive: Contents, name: string, words: string[]): Promise<string> {
  for (let count = 0; ; count++) {
    const mark = ["", " (new)"][count] ?? ` (new ${count})`;
    const place = name.replace(/(\.[^./]*)?$/, `${mark}$&`);
    if (!(await exists(drive, place))) return place;
    const held = await read(drive, place)
      .then((text) => wordsOf(name, text))
      .catch(() => "unreadable");
    if (words.includes(held)) return place;
  }
}

/** Running a notebook changes its outputs and metadata, and may add an empty cell. None is an edit. */
function wordsOf(name: string, text: string): Promise<string> {
  if (!name.endsWith(".ipynb")) return digest(text);
  const cells = (JSON.parse(text).cells as SavedCell[])
    .map((cell) => [cell.cell_type, [cell.source].flat().join("")])
    .filter(([, source]) => source);
  return digest(JSON.stringify(cells));
}

async function digest(text: string): Promise<string> {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

/** Without a receipt every file that differs counts as edited, so losing it loses nothing else. */
function readReceipt(drive: Contents): Promise<Receipt> {
  return read(drive, RECEIPT)
    .then(JSON.parse)
    .catch(() => ({}));
}

async function read(drive: Contents, path: string): Promise<string> {
  return (await drive.get(path, { content: true, format: "text" })).content as string;
}

async function write(drive: Contents, path: string, text: string): Promise<void> {
  for (const { index } of path.matchAll(/\//g)) {
    const folder = path.slice(0, index);
    if (!(await exists(drive, folder))) {
      await drive.save(folder, { type: "directory", format: "json" });
    }
  }
  await drive.save(
    path,
    path.endsWith(".ipynb")
      ? { type: "notebook", format: "json", content: JSON.parse(text) }
      : { type: "file", format: "text", content: text },
  );
}
