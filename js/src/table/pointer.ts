// Clicks, taps and drags on the table. The right button draws arrows and marks.

import { SUITS } from "./cards";
import type { Spot } from "./geometry";
import type { CardInput } from "./input";
import type { Table } from "./table";

const DRAG_PIXELS = 6;
// A finger that sets off up or down sooner than this is scrolling.
const HOLD_MS = 180;
// How near, in units of the art, a dropped card must be to a piece.
const LEGAL_REACH = 66;
const OTHER_REACH = 40;

interface Press {
  key: string;
  start: PointerEvent;
  dragging: boolean;
}

export function followPointer(table: Table, input: CardInput): void {
  const { felt } = table;
  let press: Press | undefined;
  let justDragged = false;
  let justPlayed = false;
  let isFinger = false;

  const draws = ({ start }: Press) => start.button === 2 || input.tool === "arrow";

  function carriedTo({ key, start }: Press, event: PointerEvent): Spot {
    const { x = 0, y = 0 } = table.spotOf(key) ?? {};
    return {
      x: x + (event.clientX - start.clientX) / table.unit,
      y: y + (event.clientY - start.clientY) / table.unit,
      turn: 0,
      size: 1.06,
    };
  }

  function nearest(keys: string[], to: Spot, reach: number): string | undefined {
    const distance = (key: string) => {
      const spot = table.spotOf(key);
      return spot ? Math.hypot(spot.x - to.x, spot.y - to.y) : reach;
    };
    return keys.filter((key) => distance(key) < reach).sort((a, b) => distance(a) - distance(b))[0];
  }

  function landing(card: string, at: Spot): string {
    const tops = table.fans.map((fan, index) => fan.at(-1) ?? `E${index}`);
    const places = [card, ...tops, ...SUITS.map((suit) => `F${suit}`)];
    // A card let go where it was lifted stays, even beside a place that it could go to.
    const key =
      nearest([card, ...input.destinations], at, LEGAL_REACH) ?? nearest(places, at, OTHER_REACH);
    return key === card ? "" : (key ?? "");
  }

  felt.onpointerdown = (event) => {
    justDragged = false;
    isFinger = event.pointerType === "touch";
    const key = table.keyAt(event.target);
    if (
      !press?.dragging &&
      key &&
      (event.button === 0 || (event.button === 2 && input.actions.draw))
    ) {
      press = { key, start: event, dragging: false };
    }
  };

  felt.onpointermove = (event) => {
    if (!press || event.pointerId !== press.start.pointerId) return;
    if (!event.buttons) return release(event, false);
    if (!press.dragging) {
      const travel = Math.hypot(
        event.clientX - press.start.clientX,
        event.clientY - press.start.clientY,
      );
      const lifts = !draws(press) && !input.isDrawing && input.canLift(press.key);
      if (travel < DRAG_PIXELS || !(lifts || draws(press))) return;
      const isSwipe =
        isFinger &&
        event.timeStamp - press.start.timeStamp < HOLD_MS &&
        Math.abs(event.clientY - press.start.clientY) >
          Math.abs(event.clientX - press.start.clientX);
      if (isSwipe) return release(event, false);
      press.dragging = true;
      if (lifts) {
        felt.setPointerCapture(event.pointerId);
        table.flag("is-dragged", [press.key]);
        input.select(press.key);
      }
    }
    if (!draws(press)) table.put(press.key, carriedTo(press, event));
  };

  function release(event: PointerEvent, deliberate: boolean): void {
    const ended = press;
    if (!ended || event.pointerId !== ended.start.pointerId) return;
    press = undefined;
    justDragged = ended.dragging;
    if (draws(ended)) {
      const root = felt.getRootNode() as Document | ShadowRoot;
      const under = table.keyAt(root.elementFromPoint(event.clientX, event.clientY));
      if (deliberate && (ended.dragging || event.button === 2)) input.sketch(ended.key, under);
    } else if (ended.dragging) {
      const at = carriedTo(ended, event);
      table.flag("is-dragged", []);
      table.put(ended.key);
      input.actions.whenSettled(() => {
        input.selected = ended.key;
        const key = deliberate ? landing(ended.key, at) : "";
        const { x = 0, y = 0 } = table.spotOf(ended.key) ?? {};
        // A click whose hand shook is still a click.
        const shook = deliberate && Math.hypot(at.x - x, at.y - y) < 12;
        if (shook) input.selected = "";
        if (shook) input.pick(ended.key);
        else input.drop(key);
      });
    }
  }

  // Only this can keep the browser from scrolling, once a touch has turned out to be a drag.
  felt.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    passive: false,
  });
  felt.onpointerup = (event) => release(event, true);
  felt.onpointercancel = (event) => release(event, false);

  felt.onclick = (event) => {
    const key = table.keyAt(event.target);
    // The second click of a double click would land on whatever the first one uncovered.
    // Fingers do not double-click: two quick taps on a fan mean two cards.
    const isEcho = event.detail === 2 && !isFinger && (justPlayed || input.selected === key);
    if (isEcho || (justDragged && event.detail)) return;
    input.actions.whenSettled(() => {
      justPlayed = input.pick(key);
    });
  };

  felt.oncontextmenu = (event) => {
    if (!(input.actions.draw || isFinger) || !table.keyAt(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
