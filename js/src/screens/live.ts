// A table that takes moves, with the buttons that games and puzzles share.
import type { App } from "../app";
import { Controls } from "../controls";
import { confirm } from "../dialogs/forms";
import { openRedeal } from "../dialogs/redeal";
import { h, setAttributes, setText } from "../dom";
import type { Coach, PlayView, PuzzleView } from "../protocol";
import { cardName, sketchMove } from "../table/cards";
import { Cursor } from "../table/cursor";
import { Hand, type Tool } from "../table/hand";
import { followPointer } from "../table/pointer";
import { Table } from "../table/table";

const TOOL_TIPS: Record<Tool, string> = {
  "": "",
  merci: "Merci: pick a buried card to draw out. Those that can be played are lit.",
  arrow: "Pick a card, then where its arrow should point. Do it again to remove the arrow.",
  mark: "Pick cards to mark them, or to clear their marks.",
};

export const FIRST_TIP = "Click or drag the top card of a fan.";

export abstract class LiveScreen<V extends PlayView | PuzzleView> {
  protected readonly table = new Table(true);
  protected readonly hand: Hand;
  protected readonly controls: Controls;
  protected readonly message = h("p", "message");
  private readonly cursor: Cursor;
  private revision = -1;

  constructor(protected app: App) {
    const { link } = app;
    const canDraw = this.view.mode === "play" && app.shows("annotate");
    this.controls = new Controls(app);
    this.hand = new Hand(this.table, {
      whenSettled: (act) => link.whenSettled(act),
      play: (move) => this.play(move),
      explain: (about) => link.ask({ type: "why-not", about }),
      draw: canDraw ? (shape, value) => app.ask({ type: "draw", shape, value }) : undefined,
      changed: () => app.redraw(),
    });
    this.cursor = new Cursor(this.table, this.hand);
    followPointer(this.table, this.hand);
  }

  protected get view(): V {
    return this.app.host.view() as V;
  }

  protected get coach(): Coach | null {
    const view: PlayView | PuzzleView = this.view;
    return view.mode === "play" ? view.coach : null;
  }

  /** What to say when nothing more pressing needs the space, and its tone. */
  protected abstract standing(): [text: string, tone: string];

  update(): void {
    const { view, coach, hand } = this;
    const { hopedMove } = this.app.link;
    const marks = view.advice.text ? [] : (coach?.verdict?.marks ?? []);
    this.table.draw({
      ...view,
      frame: hopedMove ? sketchMove(view.frame, hopedMove) : view.frame,
      advice: hopedMove ? undefined : { ...view.advice, marks: [...view.advice.marks, ...marks] },
      dead: coach?.dead,
    });
    hand.update(view.moves, view.quick, view.revision !== this.revision);
    this.revision = view.revision;
    this.cursor.update();
    this.controls.update();
    const pressing = view.working || view.notice || TOOL_TIPS[hand.tool];
    const [text, tone] = pressing
      ? [pressing, "notice"]
      : view.advice.text
        ? [view.advice.text, "advice"]
        : this.standing();
    setText(this.message, text);
    setAttributes(this.message, { "data-tone": tone });
    const picked = hand.selected && `${cardName(hand.selected)} picked up.`;
    const verdict = coach?.verdict?.fault ? `${coach.verdict.title}. ${coach.verdict.reason}` : "";
    this.app.announce(picked || (pressing ? "" : view.frame.said), text, verdict);
  }

  key(key: string): boolean {
    if (key === "Escape") this.hand.cancel();
    else if (key.startsWith("Arrow")) this.cursor.focus();
    else return this.controls.key(key);
    return true;
  }

  destroy(): void {
    this.table.destroy();
  }

  private play(move: string): void {
    const { app, hand } = this;
    const { revision } = this.view;
    const risk = this.coach?.risky[move];
    const send = () => app.link.ask({ type: "move", move, revision }, undefined, move);
    hand.selected = "";
    if (!risk) send();
    else {
      app.redraw();
      confirm(app, "That would be a blunder", [risk], "Play it anyway", send);
    }
  }

  protected redealButton(): HTMLElement {
    const { app } = this;
    const redeal = () => {
      const view: PlayView | PuzzleView = this.view;
      if (!view.canRedeal) return;
      const typing = view.mode === "play" && view.realCards;
      const texts = [view.redealQuestion, this.coach?.odds ?? ""];
      if (typing || texts.some(Boolean))
        openRedeal(app, texts, Boolean(view.redealQuestion), typing);
      else app.link.ask({ type: "redeal" });
    };
    return this.controls.add({
      name: "redeal",
      label: () => `Redeal (${this.view.redealsLeft})`,
      keys: ["r"],
      kind: "is-redeal",
      once: true,
      shown: () => this.view.hasRedeal,
      enabled: () => this.view.canRedeal,
      act: () => app.link.whenSettled(redeal),
    });
  }

  protected merciButton(): HTMLElement {
    return this.controls.add({
      name: "merci",
      label: "Merci",
      keys: ["m"],
      shown: () => this.view.hasMerci,
      enabled: () => this.view.canMerci,
      pressed: () => this.hand.tool === "merci",
      act: () => this.hand.use("merci"),
    });
  }

  protected hintButton(): HTMLElement {
    return this.controls.add({
      name: "hint",
      label: "Hint",
      keys: ["h"],
      enabled: () => {
        const view: PlayView | PuzzleView = this.view;
        return view.mode === "play" || view.canHint;
      },
      act: () => this.app.ask({ type: "hint" }),
    });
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
