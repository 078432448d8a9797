// A screen's buttons: which are shown, which can be pressed, and their keys.
import type { App } from "../app";
import { button, enable, fill, h, hide, isEnabled, press, setAttributes } from "../dom";
import { type Icon, icon } from "../icons";
import type { ControlName } from "../protocol";

type Changing<T> = T | (() => T);

export interface Control {
  /** The name that a teacher hides it by. */
  name?: ControlName;
  label: Changing<string>;
  /** What is written under its icon, where the label is too long. */
  caption?: Changing<string>;
  icon?: Changing<Icon>;
  act(): void;
  keys?: string[];
  kind?: string;
  shown?(): unknown;
  enabled?(): unknown;
  pressed?(): boolean;
  /** It stands out while the position calls for it. */
  urged?(): unknown;
  /** A double click, or a key held down, would do it again. */
  once?: boolean;
}

const now = <T>(value: Changing<T>) => (value instanceof Function ? value() : value);

export class Controls {
  private all: [Control, HTMLButtonElement][] = [];

  constructor(private app: App) {}

  add(control: Control): HTMLButtonElement {
    const act = ({ detail }: MouseEvent) => (control.once && detail > 1) || control.act();
    const element = button("", act, control.kind);
    const [key] = control.keys ?? [];
    if (key)
      element.dataset.shortcut = key.length > 1 ? key.replace("Arrow", "") : key.toUpperCase();
    this.all.push([control, element]);
    return element;
  }

  update(): void {
    for (const [control, element] of this.all) {
      const { name, shown, enabled, pressed, urged } = control;
      hide(element, (name && !this.app.shows(name)) || (shown ? !shown() : false));
      enable(element, enabled ? Boolean(enabled()) : true);
      element.classList.toggle("is-urged", Boolean(urged?.()));
      if (pressed) press(element, pressed());
      const label = now(control.label);
      if (element.getAttribute("aria-label") === label) continue;
      const { shortcut } = element.dataset;
      const title = control.icon && (shortcut ? `${label} (key: ${shortcut})` : label);
      setAttributes(element, { "aria-label": label, title });
      const caption = now(control.caption ?? label);
      fill(element, control.icon && icon(now(control.icon)), caption && h("span", {}, caption));
    }
  }

  key(key: string, isHeld: boolean): boolean {
    const found = this.all.find(([{ keys }, element]) => keys?.includes(key) && !element.hidden);
    if (found && isEnabled(found[1]) && !(isHeld && found[0].once)) found[0].act();
    return Boolean(found);
  }
}

export const group = (...children: HTMLElement[]) => h("div", "group", ...children);
