// What surrounds a table: its words, its bar and its detail, all fitted to the room that there is.
import { ArrowLeft, List } from "lucide";
import type { App } from "../app";
import { type Child, fill, h, hide, setAttributes, setText } from "../dom";
import { Controls } from "./controls";
import { Menu } from "./menu";

// In pixels.
const WIDE = 640;
const BESIDE = 740;
const SHORT = 470;
const LEAST_TABLE = 380;
const SPEECH = { brief: 72, strip: 96, stack: 124, beside: 0, roomy: 168, most: 230 };

interface Parts {
  table: HTMLElement;
  /** What is asked of the player. */
  top?: Child[];
  /** What is said, besides the message. A screen reader hears it as it changes. */
  words?: Child[];
  /** Buttons that answer what is said. */
  actions?: Child[];
  /** A row over the bar. */
  track?: Child;
  bar: Child[];
  menu?: HTMLElement[];
  /** Beside the table where there is room, and else under it on demand. */
  detail?: Child[];
}

export class Frame {
  readonly element = h("div", "screen");
  readonly controls: Controls;
  isDetailOpen = false;
  /** Pixels for the words under a stacked table, which a screen that says little may lower. */
  stackedSpeech = SPEECH.stack;
  private readonly unseen = h("span", "unseen");
  private readonly message = h("p", "message");
  private readonly top = h("div", "top");
  private readonly words = h("div", {
    class: "lucie-words",
    role: "status",
    "aria-atomic": "false",
  });
  private readonly speech = h("div", "speech");
  private readonly foot = h("div", "foot");
  private readonly detail = h("div", "detail");
  private menu?: Menu;
  private heard = "";

  constructor(private app: App) {
    this.controls = new Controls(app);
    // Buttons that come beside the words, or a change of font, shrink them between updates.
    new ResizeObserver(() => this.letKeysScroll()).observe(this.words);
  }

  assemble({
    table,
    top = [],
    words = [],
    actions = [],
    track,
    bar,
    menu = [],
    detail = [],
  }: Parts) {
    const { app, controls } = this;
    const back = controls.add({
      label: () => app.host.view().back,
      caption: "Back",
      icon: ArrowLeft,
      once: true,
      shown: () => app.host.view().back,
      act: () => app.ask({ type: "back" }),
    });
    this.menu = new Menu(controls, menu);
    fill(this.top, ...top);
    fill(this.words, app.alarm, this.unseen, this.message, ...words);
    fill(this.speech, this.words, h("div", "replies", ...actions));
    const row = h("div", "bar", back, ...bar, this.menu.opener, this.menu.element);
    fill(this.foot, track, row);
    fill(this.detail, ...detail);
    const side = h("div", "side", this.top, this.speech, this.detail, this.foot);
    fill(this.element, table, side);
  }

  /** The menu's item that opens the detail, where it is not beside the table. */
  detailButton(): HTMLElement {
    return this.controls.add({
      name: "moves",
      label: "Moves",
      icon: List,
      shown: () => this.element.dataset.layout !== "beside",
      pressed: () => this.isDetailOpen,
      act: () => this.openDetail(!this.isDetailOpen),
    });
  }

  openDetail(isOpen: boolean): void {
    this.isDetailOpen = isOpen;
    this.app.redraw();
    if (isOpen) this.detail.scrollIntoView({ block: "nearest" });
  }

  /** `unseen` is for screen readers alone. */
  say(text: string, tone = "", unseen = ""): void {
    setText(this.message, text);
    setAttributes(this.message, { "data-tone": tone });
    setText(this.unseen, unseen);
  }

  /** Choose the layout, and have `draw` draw the table within the height that is left for it. */
  update(isWordy: boolean, draw: (height: number) => number): void {
    const { width, height } = this.app.room;
    const hasList = this.detail.hasChildNodes() && this.app.shows("moves");
    const isBeside = height < SHORT ? width >= WIDE : hasList && width >= BESIDE;
    const layout = isBeside ? "beside" : width >= WIDE ? "strip" : "stack";
    setAttributes(this.element, { "data-layout": layout });
    this.app.root.style.setProperty("--room", `${height}px`);
    hide(this.detail, !hasList || !(isBeside || this.isDetailOpen));
    this.controls.update();
    const around = isBeside
      ? 0
      : this.top.offsetHeight + (layout === "stack" ? this.foot.offsetHeight : 0);
    const speech = layout === "stack" ? this.stackedSpeech : SPEECH[layout];
    const taken = draw(height - around - speech);
    const spare = Math.max(speech, Math.min(SPEECH.roomy, height - around - taken));
    // Where much is said at every step, the space is kept, so that the bar does not move.
    this.element.style.setProperty("--least", `${isWordy ? spare : SPEECH.brief}px`);
    this.element.style.setProperty("--speech", `${spare}px`);
    if (this.words.textContent !== this.heard) this.words.scrollTop = 0;
    this.heard = this.words.textContent ?? "";
    const overflows = this.letKeysScroll();
    // On a phone the cards give way to a long reply, and stay so, since a table should keep still.
    const wanted = Math.min(SPEECH.most, spare + this.words.scrollHeight - this.words.clientHeight);
    if (layout === "stack" && overflows && wanted > speech && taken > LEAST_TABLE) {
      this.stackedSpeech = Math.min(wanted, height - around - LEAST_TABLE);
      if (this.stackedSpeech > speech) this.update(isWordy, draw);
    }
  }

  private letKeysScroll(): boolean {
    const overflows = this.words.scrollHeight > this.words.clientHeight + 1;
    setAttributes(this.words, { tabindex: overflows && 0 });
    return overflows;
  }

  key(key: string, isHeld: boolean): boolean {
    return this.menuKey(key) || this.controls.key(key, isHeld);
  }

  menuKey = (key: string) => Boolean(this.menu?.key(key));
}
