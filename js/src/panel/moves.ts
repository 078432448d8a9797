// The move list, with its variations.
import { fill, focused, h, setAttributes } from "../dom";
import type { Step } from "../protocol";

export const labelOf = ({ words }: Step) => words.map(([text]) => text).join("");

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

  after = (id: number | null) => this.children.get(id) ?? [];
}

export class MoveList {
  readonly element = h("div", { class: "lucie-moves", role: "group", "aria-label": "Moves" });
  private items = new Map<number, HTMLElement>();
  private source?: Step[];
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
    if (steps !== this.source) {
      this.source = steps;
      this.items.clear();
      const tree = new Tree(steps);
      fill(this.element, steps[0] && this.line(tree, steps[0]));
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

  private line(tree: Tree, first: Step): HTMLElement {
    const line = h("div", "line", this.item(first));
    let [next, ...rivals] = tree.after(first.id);
    while (next) {
      line.append(this.item(next), ...rivals.map((rival) => this.line(tree, rival)));
      [next, ...rivals] = tree.after(next.id);
    }
    return line;
  }

  private item({ id, depth, words, isRedeal, glyph, grade, comment }: Step): HTMLElement {
    const classes = ["lucie-move", comment && "has-comment", isRedeal && "is-redeal"];
    const item = h(
      "span",
      {
        class: classes.filter(Boolean).join(" "),
        role: "link",
        tabindex: -1,
        "data-grade": grade || undefined,
      },
      depth > 0 && h("small", {}, `${depth}. `),
      ...words.map(([text, suit]) => (suit ? h("i", { "data-suit": suit }, text) : text)),
      glyph && h("b", {}, ` ${glyph}`),
    );
    item.onclick = () => this.choose(id);
    this.items.set(id, item);
    return item;
  }
}
