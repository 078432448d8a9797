// A tab with no table to play on: a heading, the choice of game, a line of words and a body.
import type { App, Screen } from "../app";
import { confirm } from "../dialogs/forms";
import { rulesButton } from "../dialogs/rules";
import { button, type Child, fill, h, select, setAttributes, setText } from "../dom";
import type { Request } from "../link";
import type { PracticeView, ProgressView, TodayView } from "../protocol";

const WIDE = 700;
const TALLEST = 620;

export abstract class Page<V extends TodayView | PracticeView | ProgressView> implements Screen {
  readonly element: HTMLElement;
  protected readonly body = h("div", "page-body");
  private readonly head = h("div", "page-head");
  private readonly message = h("p", "message");
  private readonly picker: HTMLSelectElement;
  private drawn = "";

  constructor(protected app: App) {
    this.picker = select(this.view.variants, "");
    setAttributes(this.picker, { "aria-label": "Game" });
    this.picker.onchange = () => app.ask({ type: "browse", variant: this.picker.value });
    const status = h("div", { class: "lucie-page-words", role: "status" }, app.alarm, this.message);
    this.element = h("div", `tab is-${this.view.mode}`, this.head, this.body, status);
  }

  protected get view(): V {
    return this.app.host.view() as V;
  }

  protected get isWide(): boolean {
    return this.app.room.width >= WIDE;
  }

  protected abstract heading(): Child[];

  /** Fill the body. */
  protected abstract build(): void;

  /** What to say when there is nothing more pressing. */
  protected idleWords(): string {
    return "";
  }

  update(): void {
    const { ack, revision, notice, working, ...content } = this.view;
    const pressing = working || this.app.notice;
    setText(this.message, pressing || this.idleWords());
    setAttributes(this.message, { "data-tone": pressing && "notice" });
    const style = `height:${Math.min(this.app.room.height, TALLEST) - 2}px`;
    setAttributes(this.element, { style, "data-wide": this.isWide });
    // Building anew would lose the place in a list, so it is done only for a change.
    const drawn = JSON.stringify([content, this.isWide]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.picker.value = content.variant;
    fill(this.head, h("div", "page-title", ...this.heading()), this.picker, rulesButton(this.app));
    this.build();
  }

  key = () => false;

  /** A button. Its `name` is for screen readers, where many have the same label. */
  protected action(label: string, name: string, act: () => void, kind = ""): HTMLElement {
    const element = button(label, ({ detail }) => detail > 1 || act(), kind);
    setAttributes(element, { "aria-label": name || label });
    return element;
  }

  /** Send a message that would leave the game in hand, asking first if there is a `question`. */
  protected leave(question: string, message: Request): void {
    const send = () => this.app.ask(message);
    if (question) confirm(this.app, "Leave your game?", [question], "Leave it", send);
    else send();
  }
}

export const lines = (title: Child, detail: Child) =>
  h("div", "lines", h("b", {}, title), h("span", {}, detail));
