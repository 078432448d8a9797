// Every legal move with its worth, best first. Pointing at one draws it, and a click plays it.
import { ListOrdered } from "lucide";
import type { App } from "../app";
import { button, fill, focused, h, hide, setAttributes } from "../dom";
import type { RankedMove, Shape } from "../protocol";
import type { Frame } from "./frame";

export class Ranking {
  readonly element = h("div", {
    class: "lucie-ranking",
    role: "group",
    "aria-label": "Best moves",
  });
  readonly toggle: HTMLElement;
  private readonly rows = new Map<string, HTMLElement>();
  private moves: RankedMove[] = [];
  private pointed = "";
  private step = -1;

  constructor(
    private app: App,
    frame: Frame,
    isOn: () => unknown,
    private play: (move: string, label: string) => void,
  ) {
    this.toggle = frame.controls.add({
      name: "ranking",
      label: "Best moves",
      icon: ListOrdered,
      keys: ["b"],
      pressed: () => Boolean(isOn()),
      act: () => {
        const on = !isOn();
        app.ask({ type: "rank", on });
        frame.openDetail(on);
      },
    });
    this.element.onpointerleave = () => this.point("");
  }

  get shapes(): Shape[] | undefined {
    return this.moves.find(({ move }) => move === this.pointed)?.shapes;
  }

  update(moves: RankedMove[] | null, step: number): void {
    if (step !== this.step) {
      this.rows.clear();
      this.pointed = "";
    }
    const held = focused(this.element);
    // A row must not slide away from under the pointer as values come in.
    const keepsOrder = this.pointed && this.element.matches(":hover");
    this.step = step;
    this.moves = moves ?? [];
    hide(this.element, !moves);
    const rows = this.moves.map((ranked) => this.row(ranked));
    if (keepsOrder || (rows.length && rows.every((row, at) => row === this.element.children[at])))
      return;
    fill(this.element, ...rows, moves && !rows.length && h("p", "remark", "No card can move."));
    if (rows.includes(held as HTMLElement)) (held as HTMLElement).focus();
  }

  private row({ move, label, worth, grade, reason }: RankedMove): HTMLElement {
    const row = this.rows.get(move) ?? button("", () => this.play(move, label), "is-ranked");
    this.rows.set(move, row);
    // Not on entering: the list may open under a pointer at rest, which has chosen nothing.
    row.onpointermove = row.onfocus = () => this.point(move);
    row.onblur = () => this.point("");
    const parts = [h("b", {}, label), h("span", {}, reason), h("b", {}, worth)];
    parts.push(h("span", "unseen", grade));
    if (row.textContent !== parts.map((part) => part.textContent).join("")) fill(row, ...parts);
    setAttributes(row, { "data-grade": grade });
    return row;
  }

  private point(move: string): void {
    if (move === this.pointed) return;
    this.pointed = move;
    queueMicrotask(() => this.app.redraw());
  }
}
