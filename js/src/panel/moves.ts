// The move list, with its variations.
import { fill, focused, h, setAttributes } from "../dom";
import type { Step } from "../protocol";

const LONGEST_UNFOLDED = 5;

export const headingOf = (step: Step) =>
  step.depth ? `${step.depth}. ${step.label} ${step.glyph}`.trim() : "Start";

/** Steps by id, with their children. */
export class Tree {
  readonly steps = new Map<number, Step>();
  private readonly children = new Map<number | null, Step[]>();

  constructor(readonly source: Step[]) {
    for (const step of source) {
      this.steps.set(step.id, step);
      this.children.set(step.parent, [...this.after(step.parent), step]);
    }
  }

  parentOf = ({ parent }: Step) => this.steps.get(parent ?? -1);

  /** The steps from the start to this one. */
  leadingTo(step: Step | undefined): Step[] {
    const line: Step[] = [];
    for (; step; step = this.parentOf(step)) line.push(step);
    return line.reverse();
  }

  /** A step, and the main line after it. */
  from(first: Step | undefined): Step[] {
    const line: Step[] = [];
    for (let step = first; step; [step] = this.after(step.id)) line.push(step);
    return line;
  }

  isMain = (step: Step) => this.after(step.parent)[0] === step;

  after = (id: number | null) => this.children.get(id) ?? [];
}

export class MoveList {
  readonly element = h("div", { class: "lucie-moves", role: "group", "aria-label": "Moves" });
  private items = new Map<number, HTMLElement>();
  private tree = new Tree([]);
  private unfolded = new Set<number>();
  private current?: HTMLElement;

  constructor(private choose: (id: number) => void) {
    // The list shrinks when a verdict or a comment arrives above it.
    new ResizeObserver(() => this.centre()).observe(this.element);
    this.element.onkeydown = (event) => {
      const items = [...this.element.querySelectorAll<HTMLElement>(".lucie-move")];
      const target = event.target as HTMLElement;
      const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (by) items[items.indexOf(target) + by]?.focus();
      else if (event.key === "Enter" && !event.shiftKey) target.click();
      else return;
      event.preventDefault();
    };
  }

  update(steps: Step[], id: number): void {
    const hadFocus = this.element.contains(focused(this.element));
    const isNew = steps !== this.tree.source;
    if (isNew) this.tree = new Tree(steps);
    // A long side line shows only its first move, except while the reader is in it.
    const turns = this.tree
      .leadingTo(this.tree.steps.get(id))
      .filter((step) => !this.tree.isMain(step));
    const unfolded = new Set(turns.map((step) => step.id));
    if (isNew || String([...unfolded]) !== String([...this.unfolded])) {
      this.unfolded = unfolded;
      this.items.clear();
      fill(this.element, steps[0] && this.line(steps[0]));
    }
    const item = this.items.get(id);
    if (!item || item === this.current) return;
    if (this.current) setAttributes(this.current, { "aria-current": false, tabindex: -1 });
    setAttributes(item, { "aria-current": "step", tabindex: 0 });
    this.current = item;
    if (hadFocus) item.focus({ preventScroll: true });
    requestAnimationFrame(() => this.centre());
  }

  /** Not scrollIntoView, which would scroll the notebook too. */
  private centre(): void {
    this.element.scrollTop = (this.current?.offsetTop ?? 0) - this.element.clientHeight / 2;
  }

  private line(first: Step): HTMLElement {
    const { tree } = this;
    const [, ...rest] = tree.from(first);
    const line = h("div", "line", this.item(first));
    const folds = rest.length > (first.isCoachLine ? 0 : LONGEST_UNFOLDED);
    if (folds && !tree.isMain(first) && !this.unfolded.has(first.id)) {
      line.firstElementChild?.append(h("small", {}, ` and ${rest.length} more`));
      return line;
    }
    for (const next of rest) {
      const [, ...rivals] = tree.after(next.parent);
      line.append(this.item(next), ...rivals.map((rival) => this.line(rival)));
    }
    return line;
  }

  private item({ id, depth, label, reds, isRedeal, glyph, grade, comment }: Step): HTMLElement {
    const classes = ["lucie-move", comment && "has-comment", isRedeal && "is-redeal"];
    const item = h(
      "span",
      {
        class: classes.filter(Boolean).join(" "),
        role: "link",
        tabindex: -1,
        "data-grade": grade,
      },
      depth > 0 && h("small", {}, `${depth}. `),
      ...label
        .split(/( )/)
        .map((word) => (reds.split(" ").includes(word) ? h("i", {}, word) : word)),
      glyph && h("b", {}, ` ${glyph}`),
    );
    item.onclick = () => this.choose(id);
    this.items.set(id, item);
    return item;
  }
}
