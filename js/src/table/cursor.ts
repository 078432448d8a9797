// The keyboard's place on the table: one tab stop, moved by the arrow keys.
import { focused, setAttributes } from "../dom";
import { SUITS } from "./cards";
import { CARD_HEIGHT } from "./geometry";
import type { CardInput } from "./input";
import type { Table } from "./table";

export class Cursor {
  private key = "";
  private fanIndex = 0;

  constructor(
    private table: Table,
    private input: CardInput,
  ) {
    table.felt.addEventListener("focusin", ({ target }) => this.rest(table.keyAt(target)));
    table.felt.onkeydown = (event) => this.steer(event);
  }

  /** After a redraw, step off a card that has gone home or a place that has been filled. */
  update(): void {
    const { table } = this;
    const hadFocus = table.felt.contains(focused(table.felt));
    const stands = table.fanOf(this.key) || (this.key[0] === "F" && this.input.selected);
    const tops = table.fans.map((fan) => fan.at(-1));
    const onward = [...tops.slice(this.fanIndex), ...tops].find(Boolean) ?? "FC";
    const isOpenPlace = this.input.destinations.includes(this.key);
    const key = stands || isOpenPlace ? this.key : onward;
    if (hadFocus) this.focus(key, false);
    else this.rest(key);
  }

  focus(key = this.key, scrolls = true): void {
    this.rest(key);
    const piece = this.table.pieces.get(key);
    piece?.focus({ preventScroll: true });
    if (scrolls) piece?.scrollIntoView({ block: "nearest" });
  }

  private rest(key: string): void {
    this.key = key;
    const index = this.table.fans.findIndex((fan) => fan.includes(key));
    if (index >= 0) this.fanIndex = index;
    for (const [other, piece] of this.table.pieces) {
      setAttributes(piece, { tabindex: other === key ? 0 : -1 });
    }
  }

  private steer(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { input, table } = this;
    if ((event.key === "Enter" || event.key === " ") && !event.shiftKey) {
      event.preventDefault();
      if (event.repeat) return;
      input.actions.whenSettled(() => {
        const played = input.pick(this.key);
        if (!played) this.focus(input.destinations[0]);
      });
      return;
    }
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    if (!across && !down) return;
    event.preventDefault();
    if (input.destinations.length) this.cycle(input.destinations, across || down);
    else if (down) this.changeRow(down);
    else if (input.tool || event.shiftKey) {
      const homes = input.tool === "arrow" ? SUITS.map((suit) => `F${suit}`) : [];
      this.cycle([...homes, ...table.fans.flat()], across);
    } else {
      const from = table.fanOf(this.key)?.at(-1);
      this.cycle(
        table.fans.flatMap((fan) => fan.slice(-1)),
        across,
        from,
      );
    }
  }

  private cycle(keys: string[], by: number, from = this.key): void {
    this.focus(keys.at((keys.indexOf(from) + by) % keys.length));
  }

  /** The nearest fan in the next row that has one. */
  private changeRow(by: number): void {
    const { table } = this;
    const spotOf = (key: string) => table.spotOf(key) ?? { x: 0, y: 0 };
    const from = spotOf(this.key);
    const onward = (key: string) => Math.round(((spotOf(key).y - from.y) * by) / CARD_HEIGHT);
    const cost = (key: string) => onward(key) * 10_000 + Math.abs(spotOf(key).x - from.x);
    const [best] = table.fans
      .flatMap((fan) => fan.slice(-1))
      .filter((key) => onward(key) > 0)
      .sort((one, other) => cost(one) - cost(other));
    if (best) this.focus(best);
  }
}
