// Turns picks and drops into moves, using only the list of legal moves.
import { splitMove } from "./cards";
import type { Table } from "./table";

export type Tool = "" | "merci" | "arrow" | "mark";

export interface Actions {
  /** Run `act` once the position is up to date. */
  whenSettled(act: () => void): void;
  play(move: string): void;
  /** Ask why a card cannot move at all, or cannot make this move. */
  explain(cardOrMove: string): void;
  draw?(kind: "arrow" | "mark", value: string): void;
  changed(): void;
}

export class CardInput {
  selected = "";
  tool: Tool = "";
  private moves: string[] = [];
  private quick: string[] = [];

  constructor(
    private table: Table,
    readonly actions: Actions,
  ) {}

  /** The position has changed. */
  moveOn(): void {
    this.selected = "";
    if (this.tool === "merci") this.tool = "";
  }

  update(moves: string[], quick: string[]): void {
    this.moves = moves;
    this.quick = quick;
    this.show();
  }

  use(tool: Tool): void {
    this.tool = this.tool === tool ? "" : tool;
    this.select("");
  }

  /** Put down the selected card, else the tool. */
  cancel(): void {
    if (!this.selected) this.tool = "";
    this.select("");
  }

  select(card: string): void {
    this.selected = card;
    this.actions.changed();
  }

  get isDrawing(): boolean {
    return this.tool === "arrow" || this.tool === "mark";
  }

  canLift(key: string): boolean {
    const fan = this.table.fanOf(key);
    return Boolean(fan) && (this.tool === "merci") !== (fan?.at(-1) === key);
  }

  /** The pieces that the selected card can go to. */
  get destinations(): string[] {
    return this.movesOf(this.selected).flatMap((move) =>
      splitMove(move).target === "E" ? this.table.emptyPlaces : this.table.keyOfTarget(move),
    );
  }

  /** A click, tap or Enter on a piece. Returns whether it played a move. */
  pick(key: string): boolean {
    if (this.isDrawing) {
      if (this.tool === "mark" || (this.selected && this.selected !== key)) {
        this.sketch(this.selected || key, key);
      } else this.select(this.selected || !this.table.fanOf(key) ? "" : key);
      return false;
    }
    const isQuick = this.quick.includes(key) && this.tool !== "merci";
    const move = this.moveTo(key) ?? (isQuick ? `${key}-F` : "");
    if (move) this.play(move, key);
    else if (!this.table.fanOf(key)) this.drop(key);
    else if (key === this.selected) this.select("");
    else {
      // Asked first, so that Python works while the page draws.
      if (!this.movesOf(key).length) this.actions.explain(this.star + key);
      this.select(key);
    }
    return Boolean(move);
  }

  /** Let go of the selected card over a piece, or over nothing. */
  drop(key: string): void {
    const card = this.selected;
    const move = this.moveTo(key);
    if (move) this.play(move, key);
    else {
      this.select("");
      if (card && key) this.actions.explain(`${this.star}${card}-${targetOf(key)}`);
    }
  }

  /** Toggle an arrow between two pieces, or a mark if they are the same. */
  sketch(from: string, to: string): void {
    this.select("");
    if (!to || !this.table.fanOf(from)) return;
    if (from === to) this.actions.draw?.("mark", from);
    else this.actions.draw?.("arrow", `${from}-${targetOf(to)}`);
  }

  private play(move: string, key: string): void {
    const { card, target } = splitMove(move);
    if (target === "E") this.table.keepKing(card, key);
    this.actions.play(move);
  }

  /** The selected card's move to a piece. Any foundation, or any empty fan, stands for its own. */
  private moveTo(key: string): string | undefined {
    return this.movesOf(this.selected).find((move) => splitMove(move).target === targetOf(key));
  }

  private get star(): string {
    return this.tool === "merci" ? "*" : "";
  }

  private movesOf(card: string): string[] {
    if (!card || this.isDrawing) return [];
    return this.moves.filter((move) => move.startsWith(`${this.star}${card}-`));
  }

  private show(): void {
    const drawable = this.tool === "merci" && !this.selected ? this.moves : [];
    this.table.flag("is-selected", [this.selected]);
    this.table.flag("is-destination", this.destinations);
    this.table.flag(
      "is-liftable",
      this.table.fans.flat().filter((card) => this.canLift(card)),
    );
    this.table.flag(
      "is-drawable",
      drawable.filter((move) => move[0] === "*").map((move) => splitMove(move).card),
    );
    this.table.felt.dataset.tool = this.tool;
  }
}

const targetOf = (key: string) => (/^[FE]/.test(key) ? key.charAt(0) : key);
