// The felt and its cards. It draws the scene that it is given, and knows no rules.
import { drawings } from "../art";
import { fill, h, setAttributes, setText, svg, uniqueId } from "../dom";
import type { Frame } from "../protocol";
import { arrow, type Point } from "./arrows";
import {
  cardName,
  cardOf,
  DECK,
  fansOf,
  rankOf,
  SUITS,
  splitMove,
  suitName,
  suitOf,
} from "./cards";
import { arrange, CARD_HEIGHT, CARD_WIDTH, columnsFor, type Spot } from "./geometry";

const LARGEST_UNIT = 1.3;
const SMALLEST_FITTED_UNIT = 0.85;
// The notebook's menus and the board's own buttons, which share the window with the table.
const WINDOW_OVERHEAD = 260;
const FLIGHT_MS = 240;

export interface Scene {
  frame: Frame;
  title: string;
  subtitle: string;
  /** The coach's arrows and marks, which look different from an author's. */
  advice?: Pick<Frame, "arrows" | "marks">;
  dead?: string[];
}

export class Table {
  readonly felt = h("div", "felt");
  readonly element: HTMLElement;
  /** Cards ("5H"), foundations ("FH") and empty fans ("E3") by key. */
  readonly pieces = new Map<string, HTMLElement>();
  fans: string[][] = [];
  geometry = arrange([], 6);
  /** Pixels to a unit of the art. */
  unit = 1;
  private spots = new Map<string, Spot>();
  private piles = new Map<string, number>();
  private scene?: Scene;
  private readonly prefix = `lucie-${uniqueId()}-`;
  private readonly arrows = svg("svg", { class: "lucie-arrows", "aria-hidden": "true" });
  private readonly words = { title: h("b"), subtitle: h("span"), score: h("b"), stock: h("span") };
  private readonly resizer = new ResizeObserver(() => requestAnimationFrame(() => this.refit()));
  private fittedWidth = 0;

  constructor(private readonly playable: boolean) {
    const { title, subtitle, score, stock } = this.words;
    const heading = h("div", "heading", h("div", {}, title, subtitle), h("div", {}, score, stock));
    const art = svg("svg", { class: "lucie-art", "aria-hidden": "true" });
    const groups = Object.entries(drawings(this.prefix));
    art.innerHTML = `<defs>${groups.map(([name, body]) => `<g id="${this.prefix}${name}">${body}</g>`).join("")}</defs>`;
    this.element = h("div", "table", art, heading, this.felt);
    setAttributes(this.felt, { role: "group", "aria-label": "Card table" });
    for (const suit of SUITS) {
      this.add(
        `F${suit}`,
        "place",
        { "data-foundation": suit },
        this.picture(suit, "-24 -33.6 48 67.2"),
      );
    }
    for (const card of DECK) {
      const names = { "data-card": card, "data-suit": suitOf(card), "aria-label": cardName(card) };
      this.add(card, "card", names, this.picture(card, `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`));
    }
    this.felt.append(this.arrows);
    this.felt.onpointerover = this.felt.onpointerleave = (event) =>
      this.lightNeighbours(event.type === "pointerover" ? this.keyAt(event.target) : "");
    this.felt.addEventListener("focusin", ({ target }) => {
      if ((target as Element).matches(":focus-visible")) this.lightNeighbours(this.keyAt(target));
    });
    this.felt.addEventListener("focusout", () => this.lightNeighbours(""));
    this.resizer.observe(this.element);
  }

  destroy(): void {
    this.resizer.disconnect();
  }

  keyAt(target: EventTarget | null): string {
    return (target as Element | null)?.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
  }

  fanOf = (card: string) => this.fans.find((fan) => fan.includes(card));

  spotOf = (key: string) => this.spots.get(key);

  /** The key of the piece that a move's target names. */
  keyOfTarget(move: string): string {
    const { card, target } = splitMove(move);
    if (target === "F") return `F${suitOf(card)}`;
    return target === "E" ? `E${this.fans.findIndex((fan) => !fan.length)}` : target;
  }

  /** Give `name` as a class to just these pieces. */
  flag(name: string, keys: string[]): void {
    for (const [key, piece] of this.pieces) piece.classList.toggle(name, keys.includes(key));
  }

  draw(scene: Scene): void {
    this.scene = scene;
    const { frame, advice } = scene;
    this.fans = fansOf(frame);
    // Cards slide when they are played, never when the table itself changes size.
    const isResized = this.element.clientWidth !== this.fittedWidth;
    this.fittedWidth = this.element.clientWidth;
    this.felt.classList.toggle("is-still", isResized);
    this.fit();
    this.drawPlaces(frame);
    this.drawCards(frame);
    if (isResized) this.felt.getBoundingClientRect(); // settle them before their transitions return
    this.felt.classList.remove("is-still");
    this.flag("is-moved", this.fanOf(frame.moved) ? [frame.moved] : []);
    this.flag("is-marked", frame.marks);
    this.flag("is-advised", advice?.marks ?? []);
    this.flag("is-dead", scene.dead ?? []);
    fill(
      this.arrows,
      ...frame.arrows.map((move) => this.arrowOf(move, "by-author")),
      ...(advice?.arrows ?? []).map((move) => this.arrowOf(move, "by-coach")),
    );
    setText(this.words.title, scene.title);
    setText(this.words.subtitle, scene.subtitle);
    setText(this.words.score, `${frame.score} of 52 home`);
    setText(this.words.stock, frame.stock);
    this.element.dataset.status = frame.status;
  }

  /** Put a piece at a spot, or back at its own. */
  put(key: string, spot = this.spots.get(key)): void {
    const piece = this.pieces.get(key);
    if (!piece || !spot) return;
    const x = (spot.x - CARD_WIDTH / 2) * this.unit;
    const y = (spot.y - CARD_HEIGHT / 2) * this.unit;
    piece.style.transform = `translate(${x}px,${y}px) rotate(${spot.turn}deg) scale(${spot.size})`;
  }

  private refit(): void {
    const width = this.element.clientWidth;
    if (!this.scene || !width || width === this.fittedWidth) return;
    this.draw(this.scene);
  }

  private fit(): void {
    const pixels = this.fittedWidth || 760;
    this.geometry = arrange(
      this.fans.map((fan) => fan.length),
      columnsFor(pixels),
    );
    const { width, height, columns } = this.geometry;
    const toFitWindow = Math.max(SMALLEST_FITTED_UNIT, (innerHeight - WINDOW_OVERHEAD) / height);
    this.unit = Math.min(pixels / width, toFitWindow, LARGEST_UNIT);
    this.element.style.setProperty("--unit", `${this.unit}px`);
    this.element.style.setProperty("--width", `${width * this.unit}px`);
    this.element.dataset.columns = String(columns);
    this.felt.style.height = `${height * this.unit}px`;
    setAttributes(this.arrows, { viewBox: `0 0 ${width} ${height}` });
  }

  private drawPlaces(frame: Frame): void {
    for (const [key, piece] of this.pieces) if (key[0] === "E") piece.hidden = true;
    this.fans.forEach((fan, index) => {
      if (fan.length || !frame.fillable) return;
      const key = `E${index}`;
      const names = { "data-empty": index, "aria-label": `Empty fan ${index + 1}` };
      (this.pieces.get(key) ?? this.add(key, "place", names)).hidden = false;
      this.lay(key, this.geometry.fans[index]?.[0]);
    });
    SUITS.forEach((suit, index) => {
      const height = frame.home[index] ?? 0;
      const top = height ? `up to the ${cardName(cardOf(height, suit))}` : "empty";
      const piece = this.lay(`F${suit}`, this.geometry.foundations[index]);
      piece?.setAttribute("aria-label", `Foundation of ${suitName(suit)}, ${top}`);
    });
  }

  private drawCards(frame: Frame): void {
    const goingHome = DECK.filter((card) => !this.fanOf(card) && (this.piles.get(card) ?? -1) >= 0);
    goingHome.sort((one, other) => rankOf(one) - rankOf(other));
    for (const card of DECK) {
      const pile = this.fans.findIndex((fan) => fan.includes(card));
      const fan = this.fans[pile];
      const suit = SUITS.indexOf(suitOf(card));
      const depth = fan ? fan.indexOf(card) : rankOf(card);
      const spot = fan ? this.geometry.fans[pile]?.[depth] : this.geometry.foundations[suit];
      const piece = this.lay(card, spot);
      if (!piece) continue;
      if ((this.piles.get(card) ?? pile) !== pile) {
        this.fly(piece, Math.max(0, goingHome.indexOf(card)), fan ? 0 : depth);
      }
      this.piles.set(card, pile);
      piece.style.zIndex = String(depth + 1);
      piece.classList.toggle("is-home", !fan);
      piece.classList.toggle("is-beneath", !fan && depth < (frame.home[suit] ?? 0));
      setAttributes(piece, {
        "aria-hidden": !fan && "true",
        "aria-description": fan && describe(fan, depth, pile),
      });
    }
  }

  /** Lift a travelling card over the rest. Cards that go home together leave one by one. */
  private fly(piece: HTMLElement, order: number, height: number): void {
    const delay = order * 35;
    const zIndex = 100 + height;
    piece.style.setProperty("--delay", `${delay}ms`);
    const flight = piece.animate({ zIndex: [zIndex, zIndex] }, { delay, duration: FLIGHT_MS });
    flight.onfinish = () => piece.style.removeProperty("--delay");
  }

  private lay(key: string, spot?: Spot): HTMLElement | undefined {
    const piece = this.pieces.get(key);
    if (spot) this.spots.set(key, spot);
    if (!piece?.classList.contains("is-dragged")) this.put(key);
    return piece;
  }

  private arrowOf(move: string, kind: string): SVGElement | undefined {
    const from = this.anchorOf(splitMove(move).card);
    const to = this.anchorOf(this.keyOfTarget(move));
    return from && to && arrow(from, to, kind);
  }

  /** The middle of what shows of a piece. */
  private anchorOf(key: string): Point | undefined {
    const spot = this.spots.get(key);
    const covered = (this.fanOf(key)?.at(-1) ?? key) !== key;
    return spot && { x: spot.x - (covered ? 20 * spot.size : 0), y: spot.y + (covered ? 8 : 0) };
  }

  lightNeighbours(key: string): void {
    const beside = (by: number) => {
      const card = cardOf(rankOf(key) + by, suitOf(key));
      return this.fanOf(key) && this.fanOf(card) ? [card] : [];
    };
    this.flag("is-next-up", beside(1));
    this.flag("is-next-down", beside(-1));
  }

  private picture(name: string, viewBox: string): SVGElement {
    const drawing = svg("use", { href: `#${this.prefix}${name}` });
    return svg("svg", { viewBox, "aria-hidden": "true" }, drawing);
  }

  private add(key: string, kind: string, names: Record<string, string | number>, face?: Node) {
    const attributes = { class: `lucie-piece lucie-${kind}`, "data-key": key, ...names };
    const piece = this.playable
      ? h("button", { ...attributes, type: "button", tabindex: -1 }, face)
      : h("div", { ...attributes, role: "img" }, face);
    this.pieces.set(key, piece);
    this.felt.append(piece);
    return piece;
  }
}

function describe(fan: string[], depth: number, index: number): string {
  const above = fan.slice(depth + 1).map(cardName);
  const below = fan.slice(0, depth).reverse().map(cardName);
  const under = above.length ? `, under ${above.join(", ")}` : "";
  return `fan ${index + 1}${under}${below.length ? `, on ${below.join(", ")}` : ""}`;
}
