// Steps through ready-made frames, so it works with no kernel.
import type { App, Screen } from "../app";
import { Controls, group } from "../controls";
import { button, h, setAttributes, setText } from "../dom";
import { chanceChart } from "../panel/chart";
import { labelOf, MoveList, Tree } from "../panel/moves";
import type { ReplayView, Step } from "../protocol";
import { Table } from "../table/table";

const ENDINGS = {
  playing: "",
  stuck: " No move remains.",
  won: " The game is won.",
  lost: " The game is lost.",
};
const STEP_MS = 800;
const READING_MS_A_LETTER = 45;

export class ReplayScreen implements Screen {
  readonly element: HTMLElement;
  private readonly table = new Table(false);
  private readonly controls: Controls;
  private readonly tree: Tree;
  private readonly moves = new MoveList((id) => this.choose(id));
  private readonly chart: ReturnType<typeof chanceChart>;
  private readonly slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  private readonly title = h("b");
  private readonly comment = h("p", "comment");
  private readonly hint = h("p");
  private readonly hintBox = h("details", {}, h("summary", {}, "Hint"), this.hint);
  private readonly forks = group();
  private readonly note: HTMLElement;
  private readonly message = h("p", "message");
  /** The child last stepped into, by its parent. */
  private readonly visited = new Map<number, Step>();
  private step: Step;
  private shown?: Step;
  private serial = -1;
  private timer = 0;

  /** `extras` are the buttons that differ between a notebook and an exported page. */
  constructor(
    private app: App,
    extras: (controls: Controls, step: () => Step) => HTMLElement[],
  ) {
    this.tree = new Tree(app.host.sheet().steps);
    this.step = this.tree.source[0] as Step;
    this.chart = chanceChart(this.line(), (id) => this.choose(id));
    const controls = new Controls(app);
    this.controls = controls;
    const stepper = (label: string, key: string, to: () => Step | undefined) =>
      controls.add({
        label,
        keys: [key],
        enabled: () => (to() ?? this.step) !== this.step,
        act: () => this.choose(to()?.id),
      });
    this.slider.oninput = () => this.choose(this.line()[Number(this.slider.value)]?.id);
    const toolbar = h(
      "div",
      "toolbar",
      group(controls.back()),
      group(
        stepper("First", "Home", () => this.tree.source[0]),
        stepper("Previous", "ArrowLeft", () => this.parentOf(this.step)),
        controls.add({
          label: () => (this.timer ? "Pause" : "Play"),
          keys: ["p"],
          kind: "is-play",
          act: () => (this.timer ? this.choose(this.step.id) : this.play()),
        }),
        stepper("Next", "ArrowRight", () => this.onward(this.step)),
        stepper("Last", "End", () => this.line().at(-1)),
      ),
      this.slider,
      group(...extras(controls, () => this.step)),
    );
    this.note = h(
      "div",
      { class: "lucie-verdict lucie-note", tabindex: 0, role: "group", "aria-label": "Comment" },
      this.title,
      this.comment,
      this.hintBox,
      this.forks,
    );
    const sheet = h("div", "sheet", this.moves.element);
    sheet.hidden = !app.shows("moves");
    const learn = controls.add({
      label: "Learn from your mistakes",
      kind: "is-primary",
      once: true,
      shown: () => this.view.mistakes,
      act: () => app.ask({ type: "learn" }),
    });
    const main = h("div", "main", this.table.element, h("div", "footer", this.message, learn));
    const side = h("div", "side", this.chart.element, this.note, sheet);
    this.element = h("div", "screen", toolbar, h("div", "columns", main, side));
  }

  private get view(): ReplayView {
    return this.app.host.view() as ReplayView;
  }

  update(): void {
    const { at, title, subtitle, notice } = this.view;
    if (at.serial !== this.serial && at.by !== this.app.link.name) this.moveTo(at.id);
    this.serial = at.serial;
    const { step } = this;
    const { frame } = step;
    if (!frame) return;
    this.table.draw({ frame, title, subtitle });
    const last = this.line().length - 1;
    const heading = step.depth ? `${step.depth}. ${labelOf(step)} ${step.glyph}`.trim() : "Start";
    setAttributes(this.slider, { max: last, "aria-valuetext": heading });
    this.slider.value = String(step.depth);
    if (step !== this.shown) this.showNote(heading);
    setText(this.message, notice || `Step ${step.depth} of ${last}.${ENDINGS[frame.status]}`);
    this.controls.update();
    this.chart.update(step);
    this.moves.update(this.tree.source, step.id);
    this.app.announce(frame.said, step.comment);
  }

  key(key: string): boolean {
    const by = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (!by) return this.controls.key(key);
    const rivals = this.tree.after(this.step.parent);
    this.choose(rivals[rivals.indexOf(this.step) + by]?.id);
    return true;
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.table.destroy();
  }

  private showNote(heading: string): void {
    const { step } = this;
    this.shown = step;
    setText(this.title, heading);
    setText(this.comment, step.comment);
    setText(this.hint, step.hint);
    setAttributes(this.hintBox, { hidden: !step.hint, open: false });
    setAttributes(this.note, { "data-grade": step.grade || undefined });
    const onward = this.tree.after(step.id);
    // No glyphs here: they would answer the question that the comment asks.
    const fork = (next: Step) => button(labelOf(next), () => this.choose(next.id), "is-small");
    this.forks.replaceChildren(...(onward.length > 1 ? onward.map(fork) : []));
  }

  private parentOf = ({ parent }: Step) => this.tree.steps.get(parent ?? -1);

  private onward({ id }: Step): Step | undefined {
    return this.visited.get(id) ?? this.tree.after(id)[0];
  }

  /** The line through the current step, from the start to its end. */
  private line(): Step[] {
    const line: Step[] = [];
    for (let step = this.tree.source[0]; step; step = this.onward(step)) line.push(step);
    return line;
  }

  private moveTo(id: number): void {
    this.step = this.tree.steps.get(id) ?? this.step;
    for (let step: Step | undefined = this.step; step; step = this.parentOf(step)) {
      if (step.parent !== null) this.visited.set(step.parent, step);
    }
  }

  /** Go to a step, and stop playing unless `stay` says how long to stay there. */
  private choose(id = this.step.id, stay = 0): void {
    clearTimeout(this.timer);
    this.moveTo(id);
    this.timer = stay && this.onward(this.step) ? setTimeout(() => this.play(), stay) : 0;
    this.app.link.tell({ type: "at", step: id, by: this.app.link.name });
    this.app.redraw();
  }

  private play(): void {
    const next = this.onward(this.step) ?? this.tree.source[0];
    if (next) this.choose(next.id, STEP_MS + next.comment.length * READING_MS_A_LETTER);
  }
}
