// The Trainer's tabs, over whichever of its screens is shown. They also tell Python the time here.
import { ChartColumn, Spade, Sun, Target } from "lucide";
import { type App, type Screen, TABS_HEIGHT } from "../app";
import { button, h, setAttributes } from "../dom";
import { icon } from "../icons";

const TABS = [
  ["today", "Today", Sun],
  ["play", "Play", Spade],
  ["practice", "Practice", Target],
  ["progress", "Progress", ChartColumn],
] as const;
const CLOCK_CHECK_MS = 5000;

export class Tabbed implements Screen {
  readonly element: HTMLElement;
  // A timer set for midnight would be late after a laptop has slept.
  private readonly timer = setInterval(() => this.checkClock(), CLOCK_CHECK_MS);
  private told = "";

  constructor(
    private app: App,
    private inner: Screen,
  ) {
    const buttons = TABS.map(([tab, label, picture]) => {
      const isShown = tab === app.host.view().tabs?.tab;
      const element = button(label, () => isShown || app.ask({ type: "tab", tab }));
      element.prepend(icon(picture));
      setAttributes(element, { "aria-label": label, "aria-current": isShown && "page" });
      return element;
    });
    const style = `height:${TABS_HEIGHT}px`;
    const tabs = h("nav", { class: "lucie-home", "aria-label": "Trainer", style }, ...buttons);
    this.element = h("div", {}, tabs, inner.element);
    queueMicrotask(() => this.checkClock());
  }

  update = () => this.inner.update();

  key = (key: string, isHeld: boolean) => this.inner.key(key, isHeld);

  destroy(): void {
    clearInterval(this.timer);
    this.inner.destroy?.();
  }

  private checkClock(): void {
    const { tabs } = this.app.host.view();
    const [now, offset] = [Date.now(), -new Date().getTimezoneOffset()];
    const day = new Date(now + offset * 60_000).toISOString().slice(0, 10);
    if (!tabs || [tabs.day + tabs.offset, this.told].includes(day + offset)) return;
    this.told = day + offset;
    this.app.link.tell({ type: "time", seconds: Math.floor(now / 1000), offset });
  }
}
