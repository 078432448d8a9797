// Where the visits of a search lie: each has a stretch as wide as the leaves beneath it.
import type { Frame, TreeView } from "../protocol";
import { fansOf, SUITS, splitMove, suitOf } from "../table/cards";

/** A visit that is drawn; or with a `count`, so many that are folded, down to `deepest`. */
export interface Mark {
  visit: number;
  parent?: Mark;
  depth: number;
  left: number;
  right: number;
  count: number;
  deepest: number;
}

const at = (numbers: ArrayLike<number>, index: number) => numbers[index] as number;

export class Layout {
  readonly size: number;
  private readonly children: number[][];
  private readonly depths: Int32Array;
  private readonly deepest: Int32Array;
  private readonly counts: Int32Array;
  private readonly widths: Int32Array;
  private readonly lefts: Int32Array;

  constructor(private view: TreeView) {
    this.size = view.parents.length;
    const numbers = () => new Int32Array(this.size);
    [this.depths, this.counts, this.widths, this.lefts] = [
      numbers(),
      numbers(),
      numbers(),
      numbers(),
    ];
    this.children = view.parents.map(() => []);
    for (let visit = 1; visit < this.size; visit++) {
      this.children[this.parentOf(visit)]?.push(visit);
      this.depths[visit] = this.depthOf(this.parentOf(visit)) + 1;
    }
    this.deepest = this.depths.slice();
    // A visit comes after its parent, so going backward sums each subtree.
    for (let visit = this.size - 1; visit >= 0; visit--) {
      this.counts[visit] = at(this.counts, visit) + 1;
      this.widths[visit] ||= 1;
      const parent = this.parentOf(visit);
      if (parent < 0) break;
      this.counts[parent] = at(this.counts, parent) + at(this.counts, visit);
      this.widths[parent] = at(this.widths, parent) + at(this.widths, visit);
      this.deepest[parent] = Math.max(at(this.deepest, parent), at(this.deepest, visit));
    }
    this.children.forEach((children, parent) => {
      let left = at(this.lefts, parent);
      for (const child of children) {
        this.lefts[child] = left;
        left += at(this.widths, child);
      }
    });
  }

  parentOf = (visit: number) => visit - at(this.view.parents, visit);

  depthOf = (visit: number) => at(this.depths, visit);

  stretchOf = (visit: number): [number, number] => [
    at(this.lefts, visit),
    at(this.lefts, visit) + at(this.widths, visit),
  ];

  /** The visits from the start to this one. */
  pathTo(visit: number): number[] {
    const path = [];
    for (let step = visit; step >= 0; step = this.parentOf(step)) path.push(step);
    return path.reverse();
  }

  /** What lies between two edges. Neighbours narrower than `least` fold together. */
  marks(from: number, to: number, least: number): Mark[] {
    const mark = (visit: number, parent?: Mark): Mark => {
      const [left, right] = this.stretchOf(visit);
      const [depth, deepest] = [this.depthOf(visit), at(this.deepest, visit)];
      const count = right - left < least ? at(this.counts, visit) : 0;
      const shown = { left: Math.max(from, left), right: Math.min(to, right) };
      return { visit, parent, depth, deepest, count, ...shown };
    };
    const marks = [{ ...mark(0), count: 0 }];
    for (const parent of marks) {
      let fold: Mark | undefined;
      for (const child of parent.count ? [] : (this.children[parent.visit] ?? [])) {
        const next = mark(child, parent);
        if (next.left >= next.right) continue;
        if (fold && next.count && fold.right - fold.left < least) {
          fold.right = next.right;
          fold.count += next.count;
          fold.deepest = Math.max(fold.deepest, next.deepest);
        } else {
          marks.push(next);
          fold = next.count ? next : undefined;
        }
      }
    }
    return marks;
  }

  /** The table at a visit: the start, with each card put where its move's text says. */
  frameOf(visit: number): Frame {
    const { start, moves, steps } = this.view;
    const [home, path] = [[...start.home], this.pathTo(visit).slice(1)];
    let [fans, moved] = [fansOf(start), ""];
    for (const step of path) {
      const { card, target } = splitMove(moves[at(steps, step)]?.[0] ?? "");
      const place = fans.findIndex((fan) => (target === "E" ? !fan.length : fan.includes(target)));
      fans = fans.map((fan) => fan.filter((other) => other !== card));
      const suit = SUITS.indexOf(suitOf(card));
      if (target === "F") home[suit] = at(home, suit) + 1;
      else fans[place]?.push(card);
      moved = card;
    }
    const score = home.reduce((sum, height) => sum + height);
    return { ...start, fans: fans.map((fan) => fan.join(" ")), home, score, moved, stock: "" };
  }
}
