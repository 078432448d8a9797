// Cards to look at while Python loads. The builder has dealt them.
import { fill, h } from "../dom";
import type { Days, Preview } from "../protocol";
import { remembered } from "../remembered";
import { Table } from "../table/table";
import { framed, main, root, settings } from "./page";

const VARIANT_KEY = `lucie-daily ${root}`;
const DAY_MS = 86_400_000;
const PATIENCE_MS = 1500;
// In pixels, as on the Trainer's first tab.
const [WIDE, TALLEST, UNDER_THE_TABLE] = [700, 656, 162];
const WELCOME = ["La Belle Lucie", "Patience with every card face up, and a coach."];
const FIRST_VISIT = "Only the first visit has much to download.";

/** The game whose daily deal the learner last saw. */
export const usualVariant = (chosen?: string) => remembered(VARIANT_KEY, chosen);

export async function dealOfTheDay({ first, count, perFile, variants }: Days) {
  const variant = variants.includes(usualVariant()) ? usualVariant() : variants[0];
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const day = ((((today - Date.parse(first)) / DAY_MS) % count) + count) % count;
  try {
    const file = `${root}${settings.app}days/${variant}-${Math.floor(day / perFile)}.json`;
    const response = await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [{ title, frame }, deals]: [Preview, string[][]] = await response.json();
    const [subtitle = "", layout = ""] = deals[day % perFile] ?? [];
    return { title, subtitle, frame: { ...frame, fans: layout.split("/") } };
  } catch {
    return null; // Python will deal it
  }
}

export function showPreview(preview: Preview | null, loading: HTMLElement, room: () => number) {
  const greeting = settings.studies.length ? [document.title] : WELCOME;
  const table = new Table(false);
  const body = h("div", "page-body", preview && table.element, loading);
  const head = h("div", "welcome", h("b", {}, greeting[0]), greeting[1]);
  const tab = h("div", "tab is-today", head, body, h("p", "page-words", FIRST_VISIT));
  fill(main, framed("waiting", tab));
  const draw = () => {
    if (!tab.isConnected) return removeEventListener("resize", draw);
    const isWide = tab.clientWidth >= WIDE;
    tab.toggleAttribute("data-wide", isWide);
    tab.style.height = `${Math.min(room(), TALLEST) - 2}px`;
    if (preview) table.draw(preview, body.clientHeight - (isWide ? 0 : UNDER_THE_TABLE));
  };
  addEventListener("resize", draw);
  draw();
}
