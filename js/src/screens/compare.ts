// Lines side by side, or stacked where there is no room, stepping together.
import type { App, Screen } from "../app";
import { h, setAttributes, setText } from "../dom";
import { Controls } from "../panel/controls";
import { headingOf } from "../panel/moves";
import { Stepper } from "../panel/stepper";
import type { CompareView, Line, Step } from "../protocol";
import { Table } from "../table/table";

// In pixels.
const NARROWEST_LINE = 300;
const BAR = 80;
const WORDS = 105;

function column({ title, steps }: Line) {
  const [table, heading, comment] = [new Table(false), h("b"), h("p", "comment")];
  const note = h("div", "verdict", heading, comment);
  const names = { class: "lucie-column", role: "group", "aria-label": title };
  const stepAt = (at: number) => steps[Math.min(at, steps.length - 1)] as Step;
  function draw(at: number, height: number): void {
    const step = stepAt(at);
    const hasEnded = at >= steps.length - 1;
    if (step.frame) table.draw({ frame: step.frame, title, subtitle: "" }, height);
    setText(heading, headingOf(step) + (hasEnded ? " (the end)" : ""));
    setText(comment, step.comment);
    setAttributes(note, { "data-grade": step.grade });
  }
  return { element: h("div", names, table.element, note), stepAt, draw };
}

export class CompareScreen implements Screen {
  readonly element: HTMLElement;
  private readonly controls: Controls;
  private readonly stepper: Stepper;
  private readonly columns: ReturnType<typeof column>[];
  private readonly grid: HTMLElement;
  private at = 0;

  constructor(private app: App) {
    const { lines } = app.host.view() as CompareView;
    const last = Math.max(...lines.map(({ steps }) => steps.length - 1));
    const go = (to: number) => {
      this.at = to;
    };
    const fresh = () => lines.flatMap(({ steps }) => steps[this.at] ?? []);
    this.columns = lines.map(column);
    this.controls = new Controls(app);
    this.stepper = new Stepper(this.controls, {
      place: () => [this.at, last],
      go,
      reading: () => [
        fresh()
          .map(({ comment }) => comment)
          .join(""),
        fresh().some(({ asks }) => asks),
      ],
      restart: () => go(0),
      redraw: () => app.redraw(),
    });
    const names = { class: "lucie-columns", role: "status", "aria-atomic": "false" };
    this.grid = h("div", names, ...this.columns.map(({ element }) => element));
    // The bar comes first, so that it stays still while the comments change length.
    const foot = h("div", "foot", h("div", "bar", ...this.stepper.buttons), this.stepper.track);
    this.element = h("div", "compare", foot, this.grid);
  }

  update(): void {
    const { width, height } = this.app.room;
    const across = Math.max(1, Math.min(this.columns.length, Math.floor(width / NARROWEST_LINE)));
    this.grid.style.setProperty("--across", String(across));
    const rows = Math.min(2, Math.ceil(this.columns.length / across));
    for (const { draw } of this.columns) draw(this.at, (height - BAR) / rows - WORDS);
    this.stepper.update(`Step ${this.at}`);
    this.controls.update();
  }

  key = (key: string, isHeld: boolean) => this.controls.key(key, isHeld);

  destroy(): void {
    this.stepper.stop();
  }
}
