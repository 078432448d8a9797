// The tree on a canvas: the start at the top, and the search going from left to right.
import { h } from "../dom";
import type { Layout, Mark } from "./layout";

const HEIGHT = 250;
const MARGIN = 12;
const NARROWEST = 7; // pixels
const TALLEST_ROW = 44;
const LATER = 0.25; // the opacity of what the search has not reached yet
const REACH = 22; // of a click, in pixels

const INKS: Record<string, string> = {
  o: "--soft",
  r: "--score-line",
  d: "--blunder",
  w: "--good",
};

export class Picture {
  readonly element = h("canvas", { class: "lucie-branches", "aria-hidden": "true" });
  private marks: Mark[] = [];
  private from = 0;
  private to: number;
  private width = 1;
  private row = 1;

  constructor(
    private layout: Layout,
    private kinds: string,
  ) {
    this.to = layout.stretchOf(0)[1];
    this.element.style.height = `${HEIGHT}px`;
  }

  get isWhole(): boolean {
    return this.to - this.from === this.layout.stretchOf(0)[1];
  }

  /** Show this stretch alone, or the whole. */
  zoom([from, to] = this.layout.stretchOf(0)): void {
    [this.from, this.to] = [from, to];
    this.fit();
  }

  /** Move sideways if a visit is out of sight. */
  follow(visit: number): void {
    const [left, right] = this.layout.stretchOf(visit);
    if (left < this.to && right > this.from) return;
    const span = this.to - this.from;
    const from = Math.min(left, this.layout.stretchOf(0)[1] - span);
    this.zoom([from, from + span]);
  }

  fit(): void {
    this.width = Math.max(this.element.clientWidth, 4 * MARGIN);
    this.element.width = this.width * devicePixelRatio;
    this.element.height = HEIGHT * devicePixelRatio;
    const least = (NARROWEST * (this.to - this.from)) / (this.width - 2 * MARGIN);
    this.marks = this.layout.marks(this.from, this.to, least);
    const deepest = this.marks.reduce(
      (most, it) => Math.max(most, it.count ? it.deepest : it.depth),
      1,
    );
    this.row = Math.min(TALLEST_ROW, (HEIGHT - 2 * MARGIN) / deepest);
  }

  markAt(x: number, y: number): Mark | undefined {
    const distance = (mark: Mark) => {
      const foot = this.y(mark.count ? mark.deepest : mark.depth);
      return Math.hypot(this.middle(mark) - x, Math.max(this.y(mark.depth) - y, y - foot, 0));
    };
    const nearest = this.marks.reduce((best, it) => (distance(it) < distance(best) ? it : best));
    return distance(nearest) < REACH ? nearest : undefined;
  }

  draw(chosen: number, reached: number): void {
    const pen = this.element.getContext("2d");
    if (!pen) return;
    const style = getComputedStyle(this.element);
    const inks = new Map(
      Object.entries(INKS).map(([kind, it]) => [kind, style.getPropertyValue(it)]),
    );
    const [grey, gold] = [inks.get("o") ?? "", style.getPropertyValue("--mistake")];
    const path = new Set(this.layout.pathTo(chosen));
    const [left] = this.layout.stretchOf(chosen);
    const radius = Math.max(1.5, Math.min(5, this.row / 2.4));
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.width, HEIGHT);
    // Children first, so that no line crosses the mark that it starts from.
    for (const mark of [...this.marks].reverse()) {
      const [x, y, { parent }] = [this.middle(mark), this.y(mark.depth), mark];
      const holds = mark.count > 0 && mark.left <= left && left < mark.right;
      const isOnPath = path.has(mark.visit) || (holds && this.layout.depthOf(chosen) >= mark.depth);
      const kind = this.kinds.charAt(mark.visit);
      pen.globalAlpha = (mark.visit > reached ? LATER : 1) * (isOnPath ? 1 : 0.6);
      pen.strokeStyle = isOnPath ? gold : grey;
      pen.lineWidth = isOnPath ? 2 : 0.75;
      pen.beginPath();
      if (parent) pen.moveTo(this.middle(parent), this.y(parent.depth));
      pen.lineTo(x, y);
      pen.stroke();
      pen.beginPath();
      if (mark.count > 1) {
        pen.fillStyle = isOnPath ? gold : grey;
        pen.moveTo(x, y);
        for (const edge of [mark.left, mark.right])
          pen.lineTo(this.x(edge), this.y(mark.deepest + 0.4));
        pen.fill();
        continue;
      }
      pen.globalAlpha = mark.visit > reached ? LATER : 1;
      pen.fillStyle = pen.strokeStyle = inks.get(kind) ?? grey;
      pen.lineWidth = 1.5;
      if (kind === "d") pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
      else pen.arc(x, y, kind === "w" ? 6 : kind === "o" ? radius * 0.7 : radius, 0, 2 * Math.PI);
      if (kind === "r") pen.stroke();
      else pen.fill();
      if (mark.visit !== chosen) continue;
      [pen.strokeStyle, pen.lineWidth] = [gold, 2];
      pen.beginPath();
      pen.arc(x, y, radius + 4, 0, 2 * Math.PI);
      pen.stroke();
    }
  }

  private x = (leaves: number) =>
    MARGIN + ((leaves - this.from) / (this.to - this.from)) * (this.width - 2 * MARGIN);

  private y = (depth: number) => MARGIN + depth * this.row;

  private middle = (mark: Mark) => this.x((mark.left + mark.right) / 2);
}
