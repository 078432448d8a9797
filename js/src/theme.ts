// The host's theme and the player's deck. `prefers-color-scheme` does not follow a notebook's theme.
import { remembered } from "./remembered";

const DECK_KEY = "lucie-four-colours";
const DECK_EVENT = "lucie-deck";
const DARK = "(prefers-color-scheme: dark)";

export const usesFourColours = () => remembered(DECK_KEY) === "yes";

export function chooseFourColours(chosen: boolean): void {
  remembered(DECK_KEY, chosen ? "yes" : "no");
  dispatchEvent(new Event(DECK_EVENT));
}

function isDark(): boolean {
  for (const element of [document.body, document.documentElement]) {
    const { dataset, classList } = element;
    if (dataset.jpThemeLight) return dataset.jpThemeLight === "false";
    if (classList.contains("vscode-high-contrast-light")) return false;
    if (element.matches(".vscode-dark, .vscode-high-contrast")) return true;
    const named = dataset.theme ?? element.getAttribute("theme");
    if (named === "dark" || named === "light") return named === "dark";
  }
  return document.body.classList.contains("lucie-page") && matchMedia(DARK).matches;
}

/** Keep the root's look in step, until the returned function is called. */
export function followTheme(root: HTMLElement): () => void {
  const apply = () => {
    root.classList.toggle("is-dark", isDark());
    root.classList.toggle("is-four-colour", usesFourColours());
  };
  const observer = new MutationObserver(apply);
  observer.observe(document.body, { attributes: true });
  observer.observe(document.documentElement, { attributes: true });
  const system = matchMedia(DARK);
  system.onchange = apply;
  addEventListener(DECK_EVENT, apply);
  apply();
  return () => {
    observer.disconnect();
    system.onchange = null;
    removeEventListener(DECK_EVENT, apply);
  };
}
