// Lay out fans by hand: tap or drag cards from a deck. Python says what is still missing.
import type { App } from "../app";
import { button, type Child, fill, focused, h, setAttributes, setText } from "../dom";
import type { Draft } from "../protocol";
import { cardName, DECK, suitOf } from "../table/cards";
import { Faces } from "../table/faces";
import type { LayoutText } from "./layout-text";

const DRAG_PIXELS = 6;

/** `actions` are the buttons that play the fans. `fields` go with them. */
export function openEditor(
  app: App,
  title: string,
  layout: LayoutText,
  actions: Child[],
  fields?: Child,
) {
  const editor = new Editor(layout, () => app.dialogs.edited());
  const copy = button("Copy as text", async () => {
    try {
      await navigator.clipboard.writeText(layout.text);
      setText(layout.remark, "Copied.");
    } catch {
      // An embedded page may be denied the clipboard.
      editor.element.after(layout.box);
      layout.box.setAttribute("aria-label", "The fans as text");
      layout.box.select();
      layout.box.focus();
    }
  });
  const tools = h(
    "div",
    "group",
    button("Undo", () => editor.undo(), "is-small"),
    copy,
    button("Clear", () => editor.clear(), "is-small"),
  );
  copy.classList.add("is-small");
  const dialog = app.dialogs.open(
    title,
    [editor.element, h("div", "extras", fields, tools)],
    actions,
  );
  dialog.classList.add("is-wide");
  layout.check((draft) => editor.begin(draft));
}

class Editor {
  readonly element: HTMLElement;
  private readonly faces = new Faces();
  private readonly places = h("div", {
    class: "lucie-places",
    role: "group",
    "aria-label": "Fans",
  });
  private readonly deck = h("div", { class: "lucie-deck", role: "group", "aria-label": "Deck" });
  private fans: string[][] = [];
  private draft?: Draft;
  private active = 0;
  /** Where in the active fan a card was taken from. The next goes into that gap. */
  private gap?: number;
  private readonly earlier: [fans: string[][], active: number][] = [];
  private doubled = "";
  /** The card that Tab stops at in the deck. Arrow keys go on from there. */
  private cursor = "";

  constructor(
    private layout: LayoutText,
    private edited: () => void,
  ) {
    const felt = h("div", "workbench", this.faces.element, this.places, this.deck);
    this.element = h("div", "setup", felt, layout.remark);
    this.element.onkeydown = (event) => this.steer(event);
  }

  begin(draft: Draft): void {
    this.fans = draft.fans ?? [];
    this.active = this.nextWithRoom(0);
    this.draw(draft);
  }

  undo(): void {
    [this.fans, this.active] = this.earlier.pop() ?? [this.fans, this.active];
    this.gap = undefined;
    this.changed();
  }

  clear(): void {
    this.earlier.push([this.fans, this.active]);
    this.fans = [];
    this.active = 0;
    this.changed();
  }

  private nextWithRoom(from: number): number {
    return (this.fans[from]?.length ?? 0) < this.dealt ? from : this.nextWithRoom(from + 1);
  }

  /** Move a card to a fan, at a `depth` or on top; or with no fan back to the deck. */
  private put(card: string, index?: number, depth = Infinity): void {
    const from = this.fans.findIndex((fan) => fan.includes(card));
    const count = Math.max(this.fans.length, (index ?? 0) + 1);
    this.earlier.push([this.fans, this.active]);
    this.gap = index === undefined ? this.fans[from]?.indexOf(card) : undefined;
    this.fans = Array.from({ length: count }, (_, at) => {
      const fan = (this.fans[at] ?? []).filter((other) => other !== card);
      if (at === index) fan.splice(depth, 0, card);
      return fan;
    });
    if (index === undefined) this.active = from < 0 ? this.active : from;
    else this.active = this.nextWithRoom(index);
    this.changed();
  }

  private deal(card: string): void {
    const index = this.fans.findIndex((fan) => fan.includes(card));
    if (index < 0) this.put(card, this.active, this.gap);
    else {
      this.doubled = card;
      this.layout.remark.classList.remove("is-ready");
      setText(this.layout.remark, `The ${cardName(card)} is already in fan ${index + 1}.`);
      this.draw();
    }
  }

  private changed(): void {
    this.doubled = "";
    this.edited();
    const last = this.fans.findLastIndex((fan) => fan.length);
    const lines = this.fans.slice(0, last + 1).map((fan) => fan.join(" ") || "-");
    this.layout.text = lines.join("\n");
    this.layout.check((draft) => this.draw(draft));
    this.draw();
  }

  private draw(draft = this.draft): void {
    this.draft = draft;
    if (!draft) return;
    const held = focused(this.element)?.getAttribute("aria-label");
    const hadFocus = this.element.contains(focused(this.element));
    const placed = this.fans.flat();
    const isDone = draft.deck.every((card) => placed.includes(card));
    const needed = Math.ceil(draft.deck.length / this.dealt);
    const count = Math.max(needed, this.fans.length, isDone ? 0 : this.active + 1);
    fill(this.places, ...Array.from({ length: count }, (_, index) => this.place(index)));
    const slot = this.places.children[this.active] as HTMLElement | undefined;
    this.places.scrollTop =
      (slot?.offsetTop ?? 0) - this.places.offsetTop - (slot?.offsetHeight ?? 0) * 2;
    const stop = draft.deck.includes(this.cursor) ? this.cursor : draft.deck[0];
    fill(
      this.deck,
      ...DECK.map((card) => {
        if (!draft.deck.includes(card)) return h("span");
        const chip = this.chip(card, cardName(card), () => this.deal(card));
        chip.classList.toggle("is-placed", placed.includes(card));
        chip.classList.toggle("is-missing", draft.missing.includes(card) && placed.length > 0);
        chip.tabIndex = card === stop ? 0 : -1;
        chip.onfocus = () => {
          this.cursor = card;
        };
        return chip;
      }),
    );
    if (!hadFocus) return;
    const twin = this.element.querySelector<HTMLElement>(`[aria-label="${held}"]`);
    (twin ?? this.deck.querySelector<HTMLElement>("[tabindex='0']"))?.focus({
      preventScroll: true,
    });
  }

  private get dealt(): number {
    return this.draft?.fanSize ?? 1;
  }

  private place(index: number): HTMLElement {
    const isActive = index === this.active;
    const names = { "aria-label": `Fan ${index + 1}`, "aria-pressed": String(isActive) };
    const chooser = h(
      "button",
      { type: "button", tabindex: isActive ? 0 : -1, ...names },
      `${index + 1}`,
    );
    chooser.onclick = () => {
      [this.active, this.gap] = [index, undefined];
      this.draw();
    };
    const chips = (this.fans[index] ?? []).map((card) =>
      this.chip(card, `Take back the ${cardName(card)}`, () => this.put(card)),
    );
    if (isActive && this.gap !== undefined) chips.splice(this.gap, 0, h("i", "gap"));
    return h("div", { class: "lucie-slot", "data-fan": index }, ...chips, chooser);
  }

  private chip(card: string, name: string, tap: () => void): HTMLElement {
    const names = { "aria-label": name, "data-suit": suitOf(card), "data-chip": card };
    const chip = h("button", { type: "button", class: "lucie-chip", tabindex: -1, ...names });
    chip.append(this.faces.corner(card));
    chip.classList.toggle("is-doubled", card === this.doubled);
    let start: PointerEvent | undefined;
    let isDragged = false;
    chip.onpointerdown = (event) => {
      [start, isDragged] = [event, false];
      chip.setPointerCapture(event.pointerId);
    };
    chip.onpointermove = ({ clientX, clientY, buttons }) => {
      if (!start || !buttons) return;
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      isDragged ||= Math.hypot(x, y) > DRAG_PIXELS;
      if (isDragged) setAttributes(chip, { style: `translate:${x}px ${y}px;z-index:2` });
    };
    chip.onpointerup = ({ clientX, clientY }) => {
      if (!isDragged) return;
      chip.style.cssText = "";
      const root = chip.getRootNode() as Document | ShadowRoot;
      const under = root.elementFromPoint(clientX, clientY);
      const slot = under?.closest<HTMLElement>("[data-fan]");
      const index = slot ? Number(slot.dataset.fan) : undefined;
      const onto = under?.closest<HTMLElement>(".lucie-chip");
      // Dropped on a fan's first card, it goes beneath that one.
      const isBottom = index !== undefined && onto && onto.dataset.chip === this.fans[index]?.[0];
      if (onto === chip)
        tap(); // a tap whose finger slid
      else this.put(card, index, isBottom ? 0 : undefined);
    };
    chip.onpointercancel = () => this.draw();
    chip.onclick = () => isDragged || tap();
    return chip;
  }

  private steer(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const group = this.deck.contains(target) ? this.deck : this.places;
    const across = getComputedStyle(this.deck).gridTemplateColumns.split(" ").length;
    const row = group === this.deck ? across : this.dealt + 1;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (!by) return;
    const stops = [...group.querySelectorAll("button")];
    for (const stop of stops) stop.tabIndex = -1;
    const next =
      stops.at((stops.indexOf(target as HTMLButtonElement) + by) % stops.length) ?? target;
    next.tabIndex = 0;
    next.focus();
    event.preventDefault();
  }
}
