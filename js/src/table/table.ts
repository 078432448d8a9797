// The felt and its cards. It draws the scene that it is given, and knows no rules.
import { fill, h, setAttributes, setText, svg } from "../dom";
import type { Frame, Shape } from "../protocol";
import {
  cardName,
  cardOf,
  DECK,
  deckOf,
  fansOf,
  rankOf,
  SUITS,
  splitMove,
  suitName,
  suitOf,
} from "./cards";
import { Faces } from "./faces";
import { arrange, CARD_HEIGHT, CARD_WIDTH, planFor, type Spot } from "./geometry";
import { Kings } from "./kings";
import { arrow, badge, numbered, type Point } from "./shapes";

// The width to draw at until the table is on the page.
const TITLE_LINE = 22;
const UNSEEN_WIDTH = 760;
const FLIGHT_MS = 240;

export interface Scene {
  frame: Frame;
  title: string;
  subtitle: string;
  /** What the coach draws now, besides what the frame keeps. */
  shapes?: Shape[];
  /** Cards to dim. */
  dead?: string[];
}

export class Table {
  readonly felt = h("div", "felt");
  readonly element: HTMLElement;
  /** Cards ("5H"), foundations ("FH") and empty fans ("E3") by key. */
  readonly pieces = new Map<string, HTMLElement>();
  fans: string[][] = [];
  readonly faces = new Faces();
  /** Pixels to a unit of the art. */
  unit = 1;
  private plan = planFor(0, 1, 1);
  private geometry = arrange([], this.plan);
  private spots = new Map<string, Spot>();
  private piles = new Map<string, number>();
  readonly kings = new Kings();
  private given: string[][] = [];
  private readonly arrows = svg("svg", { class: "lucie-arrows", "aria-hidden": "true" });
  private readonly words = { title: h("b"), subtitle: h("span"), score: h("b"), stock: h("span") };
  private fitted = "";
  private laidOut = "";

  constructor(private readonly playable: boolean) {
    const { title, subtitle, score, stock } = this.words;
    const heading = h("div", "heading", h("div", {}, title, subtitle), h("div", {}, score, stock));
    this.element = h("div", "table", this.faces.element, heading, this.felt);
    setAttributes(this.felt, { role: "group", "aria-label": "Card table" });
    for (const suit of SUITS) {
      this.add(
        `F${suit}`,
        "place",
        { "data-foundation": suit },
        this.faces.picture(suit, "-24 -33.6 48 67.2"),
      );
    }
    for (const card of DECK) {
      const names = { "data-card": card, "data-suit": suitOf(card), "aria-label": cardName(card) };
      this.add(card, "card", names, this.faces.picture(card, `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`));
    }
    this.felt.append(this.arrows);
    this.felt.onpointerover = this.felt.onpointerleave = (event) =>
      this.lightNeighbours(event.type === "pointerover" ? this.keyAt(event.target) : "");
    this.felt.addEventListener("focusin", ({ target }) => {
      if ((target as Element).matches(":focus-visible")) this.lightNeighbours(this.keyAt(target));
    });
    this.felt.addEventListener("focusout", () => this.lightNeighbours(""));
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

  get emptyPlaces(): string[] {
    return this.fans.flatMap((fan, index) => (fan.length ? [] : `E${index}`));
  }

  /** Remember which empty place a King is put on. */
  keepKing(king: string, key: string): void {
    this.kings.put(king, this.given, Number(key.slice(1)));
  }

  /** Give `name` as a class to just these pieces. */
  flag(name: string, keys: string[]): void {
    for (const [key, piece] of this.pieces) piece.classList.toggle(name, keys.includes(key));
  }

  /** Draw within a height, in pixels. Returns the height taken. */
  draw(scene: Scene, room: number): number {
    const { frame } = scene;
    setText(this.words.title, scene.title);
    setText(this.words.subtitle, scene.subtitle);
    setText(this.words.score, `${frame.score} of ${deckOf(frame)} home`);
    setText(this.words.stock, frame.stock);
    // A long title takes a second line.
    const wrapped = this.element.hasAttribute("data-flanked")
      ? 0
      : Math.max(0, this.words.title.offsetHeight - TITLE_LINE);
    this.plan = planFor(
      frame.fans.length,
      this.element.clientWidth || UNSEEN_WIDTH,
      room - wrapped,
    );
    this.layOut(scene);
    return this.felt.offsetTop + this.felt.offsetHeight;
  }

  /** Move the cards within the room of the last `draw`. It measures nothing, so it is quick. */
  layOut(scene: Scene): void {
    const { frame } = scene;
    this.given = fansOf(frame);
    this.fans = this.kings.placed(this.given);
    const layout = JSON.stringify([this.fans, frame.home, frame.fillable, this.plan]);
    if (layout !== this.laidOut) this.drawPieces(frame);
    this.laidOut = layout;
    this.flag("is-moved", this.fanOf(frame.moved) ? [frame.moved] : []);
    this.flag("is-marked", frame.marks);
    this.flag("is-dead", scene.dead ?? []);
    this.drawShapes(frame.arrows, scene.shapes?.length ? scene.shapes : frame.shapes);
  }

  /** Put a piece at a spot, or back at its own. */
  put(key: string, spot = this.spots.get(key)): void {
    const piece = this.pieces.get(key);
    if (!piece || !spot) return;
    const x = (spot.x - CARD_WIDTH / 2) * this.unit;
    const y = (spot.y - CARD_HEIGHT / 2) * this.unit;
    piece.style.transform = `translate(${x}px,${y}px) rotate(${spot.turn}deg) scale(${spot.size})`;
  }

  private drawPieces(frame: Frame): void {
    // Cards slide when they are played, never when the table itself changes size.
    const isResized = this.fit(frame.fillable);
    this.felt.classList.toggle("is-still", isResized);
    this.drawPlaces(frame);
    this.drawCards(frame);
    if (isResized) this.felt.getBoundingClientRect(); // settle them before their transitions return
    this.felt.classList.remove("is-still");
  }

  /** Says whether the plan has changed. */
  private fit(keepsPlaces: boolean): boolean {
    const { plan } = this;
    this.geometry = arrange(
      this.fans.map((fan) => fan.length || (keepsPlaces ? 0 : null)),
      plan,
    );
    const { width, height } = this.geometry;
    this.unit = this.geometry.unit;
    this.element.style.setProperty("--unit", `${this.unit}px`);
    this.element.style.setProperty("--width", `${width * this.unit}px`);
    setAttributes(this.element, { "data-columns": plan.columns, "data-flanked": plan.isFlanked });
    this.felt.style.height = `${height * this.unit}px`;
    setAttributes(this.arrows, { viewBox: `0 0 ${width} ${height}` });
    const before = this.fitted;
    this.fitted = `${width} ${this.unit}`;
    return this.fitted !== before;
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
      piece.hidden = rankOf(card) * SUITS.length > deckOf(frame);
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

  private drawShapes(arrows: string[], shapes: Shape[]): void {
    const pointing = (move: string, role: Shape["role"] | "author", number?: number) => {
      const from = this.anchorOf(splitMove(move).card);
      const to = this.anchorOf(this.keyOfTarget(move));
      if (!from || !to) return;
      // Within one fan there is no room between the cards, so a wait goes round their edge.
      const { card, target } = splitMove(move);
      const edge = role === "wait" && this.fanOf(card)?.includes(target) && this.spots.get(card);
      if (number) return numbered(from, to, number);
      if (!edge) return arrow(from, to, role);
      const y = edge.y + (to.x < from.x ? 0.45 : -0.5) * CARD_HEIGHT;
      return arrow({ ...from, y }, { ...to, y }, role);
    };
    // A card bears one badge: that of the first shape to pick it out.
    const roles = new Map(
      shapes
        .filter(({ target }) => !target)
        .reverse()
        .map(({ card, role }) => [card, role]),
    );
    for (const card of DECK)
      setAttributes(this.pieces.get(card) as Element, { "data-role": roles.get(card) });
    fill(
      this.arrows,
      ...arrows.map((move) => pointing(move, "author")),
      ...shapes.map(
        ({ card, target, role, number }) => target && pointing(`${card}-${target}`, role, number),
      ),
      ...[...roles].map(([card, role]) => {
        const { x = 0, y = 0, size = 1, turn = 0 } = this.spots.get(card) ?? {};
        return badge({ x: x - (21 + turn / 2) * size, y: y + 22 * size }, role);
      }),
    );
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
