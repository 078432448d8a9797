// A plan or a knot, by beat or by move. Each page shows the table before its move.
import { Gamepad2, Share2 } from "lucide";
import type { App, Screen } from "../app";
import { openShare } from "../dialogs/share";
import { Frame } from "../panel/frame";
import { Stepper } from "../panel/stepper";
import type { ExplainPage, ExplainView } from "../protocol";
import { fansOf } from "../table/cards";
import { Reel } from "../table/reel";
import { Table } from "../table/table";

export class ExplainScreen implements Screen {
  readonly element: HTMLElement;
  private readonly table = new Table(false);
  private readonly frame: Frame;
  private readonly stepper: Stepper;
  private readonly reel = new Reel(() => this.app.redraw());
  private readonly pages: ExplainPage[];
  private at: number;
  /** The pages passed on the way here, while their cards go home. */
  private passed: ExplainPage[] = [];

  constructor(private app: App) {
    const { pages, start } = app.host.view() as ExplainView;
    this.pages = pages;
    this.at = start;
    this.frame = new Frame(app);
    this.element = this.frame.element;
    const { controls } = this.frame;
    const startOf = (beat = 0) => pages.findIndex((page) => page.beat === beat);
    this.stepper = new Stepper(controls, {
      place: () => [this.at, pages.length - 1],
      go: (to) => this.go(to),
      onward: () => pages.findIndex(({ runsOn }, at) => at >= this.at && !runsOn) + 1,
      beats: [
        () => startOf(pages[this.at - 1]?.beat),
        () => (startOf(this.page.beat + 1) + 1 || pages.length) - 1,
      ],
      reading: () => [this.page.text === pages[this.at - 1]?.text ? "" : this.page.text, false],
      lead: () => this.passed.length * 300,
      restart: () => this.go(0),
      redraw: () => app.redraw(),
    });
    this.frame.assemble({
      table: this.table.element,
      track: this.stepper.track,
      bar: this.stepper.buttons,
      menu: [
        controls.add({
          name: "play-from-here",
          label: "Play from here",
          icon: Gamepad2,
          once: true,
          act: () => app.ask({ type: "play-from", step: this.at }),
        }),
        controls.add({ name: "share", label: "Share", icon: Share2, act: () => openShare(app) }),
      ],
    });
  }

  private get page(): ExplainPage {
    return this.pages[this.at] as ExplainPage;
  }

  update(): void {
    const { title, subtitle } = this.app.host.view();
    const page = this.passed[0] ?? this.page;
    if (this.app.dialogs.isOpen) this.stepper.stop();
    this.stepper.update(`Step ${this.at}`);
    const frame = this.reel.frame ?? page.frame;
    this.frame.say(this.app.notice || page.text, "advice", frame.said);
    // A knot is easier to check with the rest of the table dimmed.
    const named = frame.shapes.flatMap(({ card, target }) => [card, target]);
    const cards = page.isKnot ? fansOf(frame).flat() : [];
    const dead = cards.filter((card) => !named.includes(card));
    this.frame.update(true, (height) => this.table.draw({ frame, title, subtitle, dead }, height));
  }

  key = (key: string, isHeld: boolean) => this.frame.key(key, isHeld) || this.stepper.key(key);

  destroy(): void {
    this.stepper.stop();
    this.reel.stop();
  }

  private go(to: number): void {
    const arrive = () => {
      this.reel.stop();
      this.passed = [];
      this.app.redraw();
    };
    // Cards are seen going home one by one, but a second press does not wait for them.
    const isRun = to > this.at + 1 && this.pages.slice(this.at, to - 1).every((it) => it.runsOn);
    this.passed = isRun && !this.passed.length ? this.pages.slice(this.at + 1, to) : [];
    this.at = to;
    this.app.link.tell({ type: "at", step: to, by: this.app.link.name });
    const frames = this.passed.map(({ frame }) => ({ ...frame, shapes: [] }));
    if (frames.length) this.reel.run(frames, 0, arrive);
    else arrive();
  }
}
