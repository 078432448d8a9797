// One search: its tree, a slider through its visits, and the table at the one that is chosen.
import { button, enable, h, hide, setText } from "../dom";
import type { TreeView } from "../protocol";
import { Table } from "../table/table";
import { Layout } from "./layout";
import { Picture } from "./picture";

const TABLE_HEIGHT = 360;
const BEAT_MS = 450;
const QUICKEST_MS = 40;
const WHOLE_PLAY_MS = 30_000;
const KEY = { r: "repeat", d: "dead end", w: "won", f: "folded: click to open" };

const count = (number: number) => number.toLocaleString("en");

export class Panel {
  readonly element: HTMLElement;
  private readonly layout: Layout;
  private readonly picture: Picture;
  private readonly table = new Table(false);
  private readonly slider = h("input", { type: "range", "aria-label": "Visit", min: 0 });
  private readonly words = h("p", { role: "status" });
  private readonly play = button("Play", () => (this.timer ? this.pause() : this.start()));
  private readonly whole = button("Whole tree", () => this.zoom());
  private readonly first = button("First visit", () => this.choose(this.firstVisit), "is-small");
  private chosen = 0;
  private timer = 0;
  private hidesLater = false;

  constructor(private view: TreeView) {
    this.layout = new Layout(view);
    this.picture = new Picture(this.layout, view.kinds);
    this.slider.max = String(this.layout.size - 1);
    this.slider.oninput = () => this.step(Number(this.slider.value));
    this.picture.element.onclick = ({ offsetX, offsetY }) => {
      const mark = this.picture.markAt(offsetX, offsetY);
      if (mark && mark.count > 1) this.picture.zoom([mark.left, mark.right]);
      this.pause();
      this.hidesLater = false;
      if (mark) this.choose(mark.visit);
    };
    const key = Object.entries(KEY).map(([kind, name]) => h("span", { "data-kind": kind }, name));
    const back = button("Back", () => this.step(this.chosen - 1));
    const next = button("Next", () => this.step(this.chosen + 1));
    this.element = h(
      "div",
      "search",
      h(
        "div",
        "search-tree",
        h("p", "search-title", view.summary),
        this.picture.element,
        h("div", "search-key", ...key),
        this.slider,
        h("div", "group", this.play, back, next, this.whole),
        h("div", "search-words", this.words, this.first),
      ),
      this.table.element,
    );
  }

  fit(): void {
    this.picture.fit();
    this.choose(this.chosen);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
    setText(this.play, "Play");
    this.words.ariaLive = "polite";
  }

  private get firstVisit(): number {
    return this.chosen - (this.view.firsts[this.chosen] ?? 0);
  }

  private start(): void {
    const last = this.layout.size - 1;
    const beat = Math.max(QUICKEST_MS, Math.min(BEAT_MS, WHOLE_PLAY_MS / last));
    const stride = Math.ceil((last * beat) / WHOLE_PLAY_MS);
    this.hidesLater = true;
    this.choose(this.chosen === last ? 0 : this.chosen);
    setText(this.play, "Pause");
    this.words.ariaLive = "off";
    this.timer = setInterval(() => {
      this.choose(this.chosen + stride);
      if (this.chosen === last) this.pause();
    }, beat);
  }

  private step(visit: number): void {
    this.pause();
    this.hidesLater = true;
    this.choose(visit);
  }

  private zoom(): void {
    this.picture.zoom();
    this.choose(this.chosen);
  }

  private choose(wanted: number): void {
    const visit = Math.max(0, Math.min(wanted, this.layout.size - 1));
    this.chosen = visit;
    this.slider.value = String(visit);
    this.picture.follow(visit);
    this.picture.draw(visit, this.hidesLater ? visit : Infinity);
    const depth = this.layout.depthOf(visit);
    const subtitle = depth ? `After ${depth} move${depth > 1 ? "s" : ""}` : "The start";
    const frame = this.layout.frameOf(visit);
    this.table.draw({ frame, title: `Visit ${count(visit + 1)}`, subtitle }, TABLE_HEIGHT);
    setText(this.words, this.described(visit));
    hide(this.first, this.firstVisit === visit);
    enable(this.whole, !this.picture.isWhole);
  }

  private described(visit: number): string {
    const { kinds, moves, steps, isCutOff } = this.view;
    const move = visit ? moves[steps[visit] ?? 0]?.[1] : "the start";
    const remarks: Record<string, string> = {
      r: ` A repeat: visit ${count(this.firstVisit + 1)} had the same cards.`,
      d: " A dead end: no move is left.",
      w: " Every card is home.",
    };
    const end = isCutOff && visit === this.layout.size - 1 ? " The trace was cut off here." : "";
    const place = `Visit ${count(visit + 1)} of ${count(this.layout.size)}`;
    return `${place}: ${move}.${remarks[kinds.charAt(visit)] ?? ""}${end}`;
  }
}
