// A plan or a knot, a beat at a time. Stepping on plays the beat's moves.
import { Share2 } from "lucide";
import type { App, Screen } from "../app";
import { openShare } from "../dialogs/share";
import { Frame } from "../panel/frame";
import { Stepper } from "../panel/stepper";
import type { Beat, ExplainView } from "../protocol";
import { fansOf } from "../table/cards";
import { Reel } from "../table/reel";
import { Table } from "../table/table";

export class ExplainScreen implements Screen {
  readonly element: HTMLElement;
  private readonly table = new Table(false);
  private readonly frame: Frame;
  private readonly stepper: Stepper;
  private readonly reel = new Reel(() => this.app.redraw());
  private readonly beats: Beat[];
  private at = 0;
  /** The beat before, while its moves are being played. */
  private playing?: Beat;

  constructor(private app: App) {
    this.beats = (app.host.view() as ExplainView).beats;
    this.frame = new Frame(app);
    this.element = this.frame.element;
    const { controls } = this.frame;
    this.stepper = new Stepper(controls, {
      place: () => [this.at, this.beats.length - 1],
      go: (to) => this.go(to),
      reading: () => [this.beats[this.at]?.text ?? "", false],
      lead: () => (this.playing?.moves.length ?? 0) * 300,
      restart: () => this.go(0),
      redraw: () => app.redraw(),
    });
    const share = {
      name: "share",
      label: "Share",
      icon: Share2,
      act: () => openShare(app),
    } as const;
    this.frame.assemble({
      table: this.table.element,
      track: this.stepper.track,
      bar: this.stepper.buttons,
      menu: [controls.add(share)],
    });
  }

  update(): void {
    const { title, subtitle } = this.app.host.view();
    const beat = this.playing ?? (this.beats[this.at] as Beat);
    if (this.app.dialogs.isOpen) this.stepper.stop();
    this.stepper.update(`Step ${this.at}`);
    this.frame.say(this.app.notice || beat.text, "advice", this.reel.frame?.said);
    const frame = this.reel.frame ?? beat.frame;
    // A knot is easier to check with the rest of the table dimmed.
    const named = frame.shapes.flatMap(({ card, target }) => [card, target]);
    const isKnot = !beat.moves.length && frame.shapes.some(({ role }) => role === "wait");
    const dead = isKnot
      ? fansOf(frame)
          .flat()
          .filter((card) => !named.includes(card))
      : [];
    this.frame.update(true, (height) => this.table.draw({ frame, title, subtitle, dead }, height));
  }

  key = (key: string, isHeld: boolean) => this.frame.key(key, isHeld);

  destroy(): void {
    this.stepper.stop();
    this.reel.stop();
  }

  private go(to: number): void {
    const left = this.beats[this.at] as Beat;
    const arrive = () => {
      this.reel.stop();
      this.playing = undefined;
      this.app.redraw();
    };
    // A second press does not wait for the moves.
    const plays = to === this.at + 1 && !this.playing && left.moves.length > 0;
    this.at = to;
    if (!plays) {
      arrive();
      return;
    }
    this.playing = left;
    this.reel.run(left.moves, 0, arrive);
  }
}
