// The controls that are not needed at every move.
import { Menu as Lines } from "lucide";
import { focused, h, isEnabled, setAttributes, tabStops } from "../dom";
import type { Controls } from "./controls";

export class Menu {
  readonly opener: HTMLElement;
  readonly element: HTMLElement;

  constructor(controls: Controls, items: HTMLElement[]) {
    this.element = h("div", { class: "lucie-menu", role: "group", "aria-label": "More" }, ...items);
    this.opener = controls.add({
      label: "Menu",
      icon: Lines,
      shown: () => items.some((item) => !item.hidden),
      act: () => this.show(Boolean(this.element.hidden)),
    });
    this.show(false);
    for (const item of items) {
      const act = item.onclick;
      item.onclick = (event) => {
        // First, so that a dialog which the item opens gives the focus back to the opener.
        if (isEnabled(item) && !item.classList.contains("is-repeated")) this.close();
        act?.call(item, event);
      };
    }
    const left = ({ relatedTarget: to }: FocusEvent) =>
      to === this.opener || this.element.contains(to as Node) || this.show(false);
    // A press must not move the focus, or a browser that focuses no button would shut the menu.
    for (const part of [this.element, this.opener]) {
      part.addEventListener("focusout", left);
      part.onmousedown = (event) => event.preventDefault();
    }
  }

  /** Says whether the key was the menu's. */
  key(key: string): boolean {
    if (this.element.hidden) return false;
    const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
    const items = tabStops(this.element);
    const at = items.indexOf(focused(this.element) as HTMLElement);
    if (by) items.at((at + by) % items.length)?.focus();
    else if (key.length === 1 ? key !== " " : key === "Escape") this.close();
    return Boolean(by) || key === "Escape";
  }

  private close(): void {
    this.opener.focus({ preventScroll: true });
    this.show(false);
  }

  private show(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    setAttributes(this.opener, { "aria-expanded": String(isOpen) });
    if (!isOpen) return;
    const topOf = (element?: Element | null) => element?.getBoundingClientRect().top ?? 0;
    const room = topOf(this.opener) - topOf(this.opener.closest(".lucie")) - 12;
    this.element.style.maxHeight = `${room}px`;
    tabStops(this.element)[0]?.focus({ preventScroll: true });
  }
}
