// A table that takes moves, with the buttons that games and puzzles share.
import { HandGrab, Lightbulb, Shuffle } from "lucide";
import type { App } from "../app";
import { confirm } from "../dialogs/forms";
import { openRedeal } from "../dialogs/redeal";
import { h, setText } from "../dom";
import type { Controls } from "../panel/controls";
import { Frame } from "../panel/frame";
import type { Coach, ExerciseView, Frame as Picture, PlayView, Shape } from "../protocol";
import { cardName, sketchMove } from "../table/cards";
import { Cursor } from "../table/cursor";
import { CardInput, type Tool } from "../table/input";
import { followPointer } from "../table/pointer";
import { type Scene, Table } from "../table/table";

const TOOL_TIPS: Record<Tool, string> = {
  "": "",
  merci: "Merci: pick a buried card to draw out. Those that can be played are lit.",
  arrow: "Pick a card, then where its arrow should point. Do it again to remove the arrow.",
  mark: "Pick cards to mark them, or to clear their marks.",
};

export const FIRST_TIP = "Click or drag the top card of a fan.";

type LiveView = PlayView | ExerciseView;

const QUARTERS = ["0", "¼", "½", "¾", "1"];

function stakesOf({ mark }: LiveView): string {
  const costs = "A hint or error costs ¼.";
  if (!mark) return `Up to 1 point. ${costs}`;
  const { status, points, worth } = mark;
  if (/^(solved|revealed)/.test(status))
    return `This chapter earned ${QUARTERS[points * 4]} of 1 point.`;
  return `Worth ${QUARTERS[worth * 4]} point. ${worth > 0.25 ? costs : "It can fall no lower."}`;
}

export abstract class LiveScreen<V extends LiveView> {
  readonly element: HTMLElement;
  protected readonly table = new Table(true);
  protected readonly prompt = h("p", "prompt");
  /** In homework: what the chapter is worth, and what would lower that. */
  protected readonly stakes: HTMLElement | null;
  protected readonly frame: Frame;
  protected readonly input: CardInput;
  protected readonly controls: Controls;
  /** Drawn in place of the coach's own shapes. */
  protected pointedAt?: Shape[];
  private readonly cursor: Cursor;
  private revision = -1;

  constructor(protected app: App) {
    const { link } = app;
    const canDraw = this.view.mode === "play" && app.shows("annotate");
    this.stakes = this.view.study?.homework ? h("p", "stakes") : null;
    this.frame = new Frame(app);
    this.element = this.frame.element;
    this.controls = this.frame.controls;
    this.input = new CardInput(this.table, {
      whenSettled: (act) => link.whenSettled(act),
      play: (move) => this.play(move),
      explain: (about) => link.ask({ type: "why-not", about }),
      draw: canDraw ? (shape, value) => app.ask({ type: "draw", shape, value }) : undefined,
      changed: () => app.dismissNotice(),
    });
    this.table.kings.restore(this.view.remembered.kings ?? "", (value) =>
      link.tell({ type: "remember", name: "kings", value }),
    );
    this.cursor = new Cursor(this.table, this.input);
    followPointer(this.table, this.input);
    const hear = ({ target }: Event) => {
      const card = (target as Element).closest<HTMLElement>("[data-card]")?.dataset.card;
      if (card && this.view.hearsCards) app.ask({ type: "click", card });
    };
    this.table.element.addEventListener("click", hear, true);
  }

  protected get view(): V {
    return this.app.host.view() as V;
  }

  protected get coach(): Coach | null {
    const view: LiveView = this.view;
    return view.mode === "play" ? view.coach : null;
  }

  /** What to say when nothing more pressing needs the space, and its tone. */
  protected abstract idleWords(): [text: string, tone: string];

  /** How to move, for a player who has been told nothing else. */
  protected get firstTip(): string {
    const { moves, canRedeal } = this.view;
    if (!moves.length || moves.some((move) => !move.startsWith("*"))) return FIRST_TIP;
    return `No top card can move. Press Merci to draw a buried one${canRedeal ? ", or Redeal" : ""}.`;
  }

  protected get toolTip(): string {
    return TOOL_TIPS[this.input.tool];
  }

  protected get advice(): string {
    return this.view.advice.text;
  }

  protected speech(): [text: string, tone: string] {
    const pressing = this.view.working || this.app.notice || this.toolTip;
    if (pressing) return [pressing, "notice"];
    return this.advice ? [this.advice, "advice"] : this.idleWords();
  }

  /** `played` is drawn in place of the position. */
  protected draw(isWordy: boolean, played?: Picture): void {
    const { view, input } = this;
    if (view.revision !== this.revision) input.moveOn();
    this.revision = view.revision;
    const [text, tone] = this.speech();
    setText(this.prompt, view.prompt);
    if (this.stakes) setText(this.stakes, stakesOf(view));
    const picked = input.selected && `${cardName(input.selected)} picked up.`;
    this.frame.say(text, tone, picked || (tone === "notice" ? "" : view.frame.said));
    this.frame.update(isWordy, (height) => this.table.draw(this.scene(played), height));
    this.follow();
  }

  private scene(played?: Picture): Scene {
    const { view, coach } = this;
    const { hopedMove } = this.app.link;
    const verdict = view.advice.text ? [] : (coach?.verdict?.shapes ?? []);
    return {
      ...view,
      subtitle: [view.subtitle, !view.isKept && "Not saved"].filter(Boolean).join(" · "),
      frame: hopedMove ? sketchMove(view.frame, hopedMove) : (played ?? view.frame),
      shapes: hopedMove ? [] : (this.pointedAt ?? [...view.advice.shapes, ...verdict]),
      dead: coach?.dead,
    };
  }

  /** Bring the picked card and the cursor to where the cards now lie. */
  private follow(): void {
    this.input.update(this.view.moves, this.view.quick);
    this.cursor.update();
  }

  key(key: string, isHeld: boolean): boolean {
    if (this.frame.menuKey(key)) return true;
    if (key === "Escape") this.input.cancel();
    else if (key.startsWith("Arrow")) this.cursor.focus();
    else return this.controls.key(key, isHeld);
    return true;
  }

  private play(move: string): void {
    const { app, input } = this;
    const { revision } = this.view;
    const risk = this.coach?.risky[move];
    const send = () => {
      app.link.hope({ type: "move", move, revision });
      this.table.layOut(this.scene());
      this.follow();
    };
    input.selected = "";
    if (risk) confirm(app, "That would be a blunder", [risk], "Play it anyway", send);
    else send();
  }

  /** `typing` asks how real cards fell. */
  protected redeal(typing: boolean): void {
    const { app } = this;
    app.link.whenSettled(() => {
      const { canRedeal, redealQuestion } = this.view;
      const texts = [redealQuestion, this.coach?.odds ?? ""];
      if (!canRedeal) return;
      if (typing || texts.some(Boolean)) openRedeal(app, texts, Boolean(redealQuestion), typing);
      else app.link.ask({ type: "redeal" });
    });
  }

  protected playButtons(): HTMLElement[] {
    const view = (): LiveView => this.view;
    return [
      this.controls.add({
        name: "redeal",
        label: () => `Redeal (${view().redealsLeft})`,
        icon: Shuffle,
        keys: ["r"],
        once: true,
        shown: () => view().hasRedeal,
        enabled: () => view().canRedeal,
        urged: () => view().canRedeal && view().frame.status === "stuck",
        act: () => {
          const shown = view();
          this.redeal(shown.mode === "play" && shown.realCards);
        },
      }),
      this.controls.add({
        name: "merci",
        label: "Merci",
        icon: HandGrab,
        keys: ["m"],
        once: true,
        shown: () => view().hasMerci,
        enabled: () => view().canMerci,
        pressed: () => this.input.tool === "merci",
        act: () => this.input.use("merci"),
      }),
      this.controls.add({
        name: "hint",
        label: "Hint",
        icon: Lightbulb,
        keys: ["h"],
        enabled: () => view().canHint,
        act: () => {
          this.input.use("");
          this.app.ask({ type: "hint" });
        },
      }),
    ];
  }

  protected finishButton(): HTMLElement {
    return this.controls.add({
      name: "finish",
      label: "Finish",
      keys: ["f"],
      kind: "is-primary",
      once: true,
      shown: () => this.view.canFinish,
      act: () => this.app.ask({ type: "finish" }),
    });
  }
}
