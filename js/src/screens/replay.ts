// Steps through ready-made frames, so it works with no kernel.
import type { App, Screen } from "../app";
import { button, h, setAttributes, setText } from "../dom";
import { reviewChart } from "../panel/chart";
import { type Controls, group } from "../panel/controls";
import { Frame } from "../panel/frame";
import { headingOf, MoveList, Tree } from "../panel/moves";
import { Ranking } from "../panel/ranking";
import { Stepper } from "../panel/stepper";
import type { ReplayView, Step } from "../protocol";
import { deckOf } from "../table/cards";
import { Table } from "../table/table";

const ENDINGS = {
  playing: "",
  stuck: "No move remains.",
  won: "The game is won.",
  lost: "The game is lost.",
};

export class ReplayScreen implements Screen {
  readonly element: HTMLElement;
  private readonly table = new Table(false);
  private readonly frame: Frame;
  private readonly stepper: Stepper;
  private readonly ranking: Ranking;
  private readonly tree: Tree;
  private readonly moves = new MoveList((id) => this.choose(id));
  private readonly chart: ReturnType<typeof reviewChart>;
  private readonly title = h("b");
  private readonly comment = h("p", "comment");
  private readonly hint = h("p");
  private readonly hintBox = h("details", {}, h("summary", {}, "Hint"), this.hint);
  private readonly forks = group();
  private readonly note: HTMLElement;
  private readonly tried = new Set<number>();
  private step: Step;
  /** From the start through the step shown, and on along its main line. */
  private line: Step[];
  private shown?: Step;
  private serial = -1;

  /** `extras` are the menu's items that differ between a notebook and an exported page. */
  constructor(
    private app: App,
    extras: (controls: Controls, step: () => Step) => HTMLElement[],
  ) {
    this.frame = new Frame(app);
    this.element = this.frame.element;
    const { controls } = this.frame;
    this.tree = new Tree(app.host.scoresheet().steps);
    this.step = this.tree.source[0] as Step;
    this.line = this.tree.from(this.step);
    this.chart = reviewChart(this.line, deckOf(this.step.frame), (id) => this.choose(id));
    this.stepper = new Stepper(controls, {
      place: () => [this.step.depth, this.line.length - 1],
      go: (to) => this.tell(this.line[to]),
      reading: () => [this.step.comment, Boolean(this.step.asks)],
      restart: () => this.tell(this.mainRival() ?? this.line[0]),
      redraw: () => app.redraw(),
    });
    this.ranking = new Ranking(
      app,
      this.frame,
      () => this.view.ranked,
      (move, label) => this.play(move, label),
    );
    const names = { class: "lucie-verdict", role: "group", "aria-label": "Comment" };
    this.note = h("div", names, this.title, this.comment, this.hintBox);
    this.frame.assemble({
      table: this.table.element,
      words: [this.note],
      actions: [
        this.forks,
        controls.add({
          label: "Back to the main line",
          kind: "is-small",
          keys: ["Escape"],
          shown: () => this.mainRival(),
          urged: () => this.step === this.line.at(-1),
          act: () => this.choose(this.mainRival()?.parent ?? undefined),
        }),
        controls.add({
          label: "Learn from your mistakes",
          kind: "is-small is-primary",
          once: true,
          shown: () =>
            this.view.mistakes &&
            [0, this.line.length - 1].includes(this.step.depth) &&
            !this.mainRival(),
          act: () => app.ask({ type: "learn" }),
        }),
      ],
      track: this.stepper.track,
      bar: this.stepper.buttons,
      menu: [...extras(controls, () => this.step), this.frame.detailButton(), this.ranking.toggle],
      detail: [this.chart.element, this.ranking.element, this.moves.element],
    });
  }

  private get view(): ReplayView {
    return this.app.host.view() as ReplayView;
  }

  update(): void {
    const { at, title, subtitle } = this.view;
    const isSet = at.serial !== this.serial && at.by !== this.app.link.name;
    if (isSet || this.app.dialogs.isOpen) this.stepper.stop();
    if (isSet) this.moveTo(this.tree.steps.get(at.id));
    this.serial = at.serial;
    const { step } = this;
    const { frame } = step;
    if (!frame) return;
    if (step !== this.shown) this.showNote();
    this.stepper.update(headingOf(step), this.mainRival() ? "Side line, step" : "Step");
    const notice = this.view.working || this.app.notice;
    this.frame.say(
      notice || (step.comment ? "" : ENDINGS[frame.status]),
      notice && "notice",
      frame.said,
    );
    this.ranking.update(at.id === step.id ? this.view.ranked : null, at.id);
    const { shapes } = this.ranking;
    this.frame.update(true, (height) =>
      this.table.draw({ frame, title, subtitle, shapes }, height),
    );
    this.chart.update(step);
    this.moves.update(this.tree.source, step.id);
  }

  key(key: string, isHeld: boolean): boolean {
    if (this.frame.key(key, isHeld)) return true;
    const by = { ArrowDown: 1, ArrowUp: -1 }[key];
    const rivals = this.tree.after(this.step.parent);
    if (by) this.choose(rivals[rivals.indexOf(this.step) + by]?.id);
    return Boolean(by);
  }

  destroy(): void {
    this.stepper.stop();
  }

  /** A move of the game is stepped to. Any other is tried on a board. */
  private play(move: string, label: string): void {
    const known = this.tree.after(this.step.id).find((next) => next.label === label);
    if (known) this.choose(known.id);
    else this.app.ask({ type: "play-from", step: this.step.id, move });
  }

  /** In a side line, the move of the main line that it replaces. */
  private mainRival(): Step | undefined {
    const turn = this.line.find((step) => !this.tree.isMain(step));
    return turn && this.tree.after(turn.parent)[0];
  }

  private showNote(): void {
    const { step } = this;
    this.shown = step;
    setText(this.title, headingOf(step));
    setText(this.comment, step.comment);
    setText(this.hint, step.hint);
    setAttributes(this.hintBox, { hidden: !step.hint, open: false });
    setAttributes(this.note, { "data-grade": step.grade });
    const onward = this.tree.after(step.id);
    // Glyphs would answer a comment's question. So would the main line's mark, which therefore waits
    // for a first try where the author has hidden the moves.
    const isSecret = step.asks && !this.app.shows("moves") && !this.tried.has(step.id);
    if (step.parent !== null) this.tried.add(step.parent);
    const fork = (next: Step, index: number) => {
      const element = button(next.label, () => this.choose(next.id), "is-small");
      const isMain = !index && !this.mainRival() && !isSecret;
      setAttributes(element, { "aria-description": isMain && "main line", "data-main": isMain });
      if (isMain) element.append(h("small", { "aria-hidden": "true" }, "main"));
      return element;
    };
    this.forks.replaceChildren(...(onward.length > 1 ? onward.map(fork) : []));
  }

  private moveTo(step = this.step): void {
    this.step = step;
    this.line = [...this.tree.leadingTo(step).slice(0, -1), ...this.tree.from(step)];
  }

  private tell(step?: Step): void {
    this.moveTo(step);
    this.app.link.tell({ type: "at", step: this.step.id, by: this.app.link.name });
  }

  private choose(id = this.step.id): void {
    this.stepper.stop();
    this.tell(this.tree.steps.get(id));
    this.app.dismissNotice();
  }
}
