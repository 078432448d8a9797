// Small DOM helpers. Text always goes in as text, never as markup.
import type { File } from "./protocol";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** An element. A string in place of the attributes is its class, less the "lucie-" prefix. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(
    element,
    typeof attributes === "string" ? { class: `lucie-${attributes}` } : attributes,
  );
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/** Writing the same text again would make a live region repeat itself. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Setting `hidden` to what it already is would have the page's styles worked out again. */
export function hide(element: Element, isHidden: boolean): void {
  setAttributes(element, { hidden: isHidden });
}

export function button(label: string, act: (event: MouseEvent) => void, kind = "") {
  const element = h("button", { type: "button", class: `lucie-button ${kind}`.trim() }, label);
  element.onclick = (event) => {
    // Safari gives a clicked button no focus, and keys would then go to the notebook.
    element.focus({ preventScroll: true });
    if (isEnabled(element)) act(event);
  };
  return element;
}

/** `disabled` would drop the focus out of the board, and the next key would reach the notebook. */
export function enable(element: Element, enabled: boolean): void {
  setAttributes(element, { "aria-disabled": !enabled && "true" });
}

export const isEnabled = (element: Element) => !element.hasAttribute("aria-disabled");

export function press(element: Element, pressed: boolean): void {
  setAttributes(element, { "aria-pressed": String(pressed) });
}

export function checkbox(label: string, change: (checked: boolean) => void) {
  const input = h("input", { type: "checkbox" });
  input.onchange = () => change(input.checked);
  return { input, element: h("label", "check", input, label) };
}

export const paragraphs = (texts: string[]) =>
  texts.filter(Boolean).map((text) => h("p", {}, text));

export const field = (label: string, input: HTMLElement) => h("label", "field", label, input);

export function select(options: [string, string][], value: string) {
  const element = h("select", {}, ...options.map(([value, text]) => h("option", { value }, text)));
  element.value = value;
  return element;
}

/** The focused element, inside a shadow root too. */
export const focused = (near: Node) => (near.getRootNode() as Document | ShadowRoot).activeElement;

export const isShown = (element: Element | null) => Boolean(element?.getClientRects().length);

/** What Tab stops at, inside an element. */
export const tabStops = (element: Element) =>
  [...element.querySelectorAll<HTMLElement>("button, input, select, textarea, summary")].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      isShown(stop) &&
      (stop.localName === "summary" || !stop.closest("details:not([open])")),
  );

export const download = ({ name, mime, text }: File) =>
  save(name, new Blob([text], { type: mime }));

export function save(name: string, contents: Blob): void {
  const url = URL.createObjectURL(contents);
  // VS Code sees the click only if the anchor is in the document.
  const anchor = document.body.appendChild(h("a", { href: url, download: name, hidden: true }));
  anchor.click();
  anchor.remove();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

export const uniqueId = () => Math.random().toString(36).slice(2, 10);
