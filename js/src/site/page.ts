// What the site's pages with Python behind them share.
import { button, type Child, fill, h } from "../dom";
import type { Settings } from "../protocol";
import { followTheme } from "../theme";

export const settings: Settings = JSON.parse(
  document.getElementById("lucie-settings")?.textContent ?? "",
);
export const root = new URL(settings.root, location.href).href;
export const main = document.querySelector("main") as HTMLElement;
/** The address of one of the course's files. */
export const lesson = settings.hasCourse
  ? (path: string) => `${root}course/lab/index.html?${new URLSearchParams({ path })}`
  : undefined;
export const isFramed = self !== top;

document.body.classList.toggle("is-framed", isFramed);

/** A board's frame and colours, round something that is no board. */
export function framed(kind: string, ...children: Child[]): HTMLElement {
  const element = h("div", { class: `lucie lucie-${kind}` }, ...children);
  followTheme(element);
  return element;
}

export const anchor = (label: string, href: string, target?: string) =>
  h("a", { class: "lucie-button", href, target }, label);

export const reloader = (label: string) => button(label, () => location.reload(), "is-primary");

/** Put a message in the place of everything else. */
export function showTrouble(title: string, texts: Child[], ...actions: Child[]): void {
  const words = texts.map((text) => text && h("p", {}, text));
  const alert = h("div", { role: "alert" }, h("h2", {}, title), ...words);
  fill(main, framed("trouble", alert, h("div", "actions", ...actions)));
}

/** A line over the page, until it is given no text. */
export function warn(text: string, ...actions: Child[]): void {
  const line = document.getElementById("lucie-warning") as HTMLElement;
  fill(line, text && h("p", {}, text, " ", ...actions));
  dispatchEvent(new Event("resize"));
}
