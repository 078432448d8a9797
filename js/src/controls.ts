// A screen's buttons: which are shown, which can be pressed, and their keys.
import type { App } from "./app";
import { button, enable, h, isEnabled, press, setText } from "./dom";
import type { ControlName } from "./protocol";

interface Control {
  /** The name that a teacher hides it by. */
  name?: ControlName;
  label: string | (() => string);
  act(): void;
  keys?: string[];
  kind?: string;
  shown?(): unknown;
  enabled?(): unknown;
  pressed?(): boolean;
  /** The second click of a double click would do it again. */
  once?: boolean;
}

export class Controls {
  private all: [Control, HTMLButtonElement][] = [];

  constructor(private app: App) {}

  add(control: Control): HTMLButtonElement {
    const act = ({ detail }: MouseEvent) => (control.once && detail > 1) || control.act();
    const element = button("", act, control.kind);
    const [key] = control.keys ?? [];
    if (key)
      element.title = `Key: ${key.length > 1 ? key.replace("Arrow", "") : key.toUpperCase()}`;
    this.all.push([control, element]);
    return element;
  }

  /** The button that returns to the screen before. */
  back(): HTMLButtonElement {
    const { app } = this;
    const label = () => app.host.view().back;
    return this.add({ label, shown: label, once: true, act: () => app.ask({ type: "back" }) });
  }

  update(): void {
    for (const [{ name, label, shown, enabled, pressed }, element] of this.all) {
      element.hidden = (name && !this.app.shows(name)) || (shown ? !shown() : false);
      setText(element, typeof label === "string" ? label : label());
      enable(element, enabled ? Boolean(enabled()) : true);
      if (pressed) press(element, pressed());
    }
  }

  key(key: string): boolean {
    const found = this.all.find(([{ keys }, element]) => keys?.includes(key) && !element.hidden);
    if (found && isEnabled(found[1])) found[0].act();
    return Boolean(found);
  }
}

export const group = (...children: HTMLElement[]) => h("div", "group", ...children);
