// The buttons and the slider that step along a line, and play it.
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
} from "lucide";
import { h, setAttributes, setText } from "../dom";
import type { Icon } from "../icons";
import type { Controls } from "./controls";

const STEP_MS = 800;
const READING_MS_A_LETTER = 45;

export interface Line {
  /** The step shown and the last one, counted from 0. */
  place(): [at: number, last: number];
  go(to: number): void;
  /** Where Next leads, if that may be further than one step. */
  onward?(): number;
  /** Where the beat before and the beat after begin. They take the place of First and Last. */
  beats?: [() => number, () => number];
  /** What there is to read at the step shown, and whether it asks something. */
  reading(): [text: string, asks: boolean];
  /** The milliseconds that pass before it can be read. */
  lead?(): number;
  /** Go to where playing starts again, once the line has ended. */
  restart(): void;
  redraw(): void;
}

export class Stepper {
  readonly buttons: HTMLElement[];
  readonly track: HTMLElement;
  private readonly slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  private readonly count = h("span", "count");
  private timer = 0;

  constructor(
    controls: Controls,
    private line: Line,
  ) {
    const stepper = (
      label: string,
      icon: Icon,
      key: string,
      to: (at: number, last: number) => number,
    ) => {
      const target = () => Math.max(0, Math.min(to(...line.place()), line.place()[1]));
      const enabled = () => target() !== line.place()[0];
      return controls.add({
        label,
        caption: "",
        icon,
        keys: [key],
        enabled,
        act: () => this.go(target()),
      });
    };
    this.buttons = [
      line.beats
        ? stepper("Previous beat", ChevronsLeft, "ArrowUp", line.beats[0])
        : stepper("First", ChevronFirst, "Home", () => 0),
      stepper("Previous", ChevronLeft, "ArrowLeft", (at) => at - 1),
      controls.add({
        label: () => (this.timer ? "Pause" : "Play"),
        caption: "",
        icon: () => (this.timer ? Pause : Play),
        keys: ["p"],
        once: true,
        act: () => (this.timer ? this.go(line.place()[0]) : this.play()),
      }),
      stepper("Next", ChevronRight, "ArrowRight", (at) => line.onward?.() ?? at + 1),
      line.beats
        ? stepper("Next beat", ChevronsRight, "ArrowDown", line.beats[1])
        : stepper("Last", ChevronLast, "End", (_, last) => last),
    ];
    this.slider.oninput = () => this.go(Number(this.slider.value));
    this.track = h("div", "track", this.slider, this.count);
  }

  update(heading: string, prefix = "Step"): void {
    const [at, last] = this.line.place();
    setAttributes(this.slider, { max: last, "aria-valuetext": heading });
    this.slider.value = String(at);
    setText(this.count, `${prefix} ${at} of ${last}`);
  }

  /** The ends of the line, where no button has their keys. */
  key(key: string): boolean {
    const to = { Home: 0, End: this.line.place()[1] }[key];
    if (to !== undefined) this.go(to);
    return to !== undefined;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  private go(to: number): void {
    this.stop();
    this.line.go(to);
    this.line.redraw();
  }

  private play(): void {
    const { line } = this;
    const [at, last] = line.place();
    this.stop();
    if (at < last) line.go(Math.min(last, line.onward?.() ?? at + 1));
    else line.restart();
    const [text, asks] = line.reading();
    const [now, end] = line.place();
    if (now < end && !asks) {
      const stay = (line.lead?.() ?? 0) + STEP_MS + text.length * READING_MS_A_LETTER;
      this.timer = setTimeout(() => this.play(), stay);
    }
    line.redraw();
  }
}
