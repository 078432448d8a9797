// The card art as SVG definitions. Each table has its own, so that it works in a shadow root.
import { drawings } from "../art";
import { svg, uniqueId } from "../dom";

export class Faces {
  readonly element = svg("svg", { class: "lucie-art", "aria-hidden": "true" });
  private readonly prefix = `lucie-${uniqueId()}-`;

  constructor() {
    const groups = Object.entries(drawings(this.prefix)).map(
      ([name, body]) => `<g id="${this.prefix}${name}">${body}</g>`,
    );
    this.element.innerHTML = `<defs>${groups.join("")}</defs>`;
  }

  /** A card's rank and suit alone. */
  corner(card: string): SVGElement {
    const use = (name: string, transform: string) =>
      svg("use", { href: `#${this.prefix}${name}`, transform });
    const rank = use(`rank-${card[0]}`, "translate(5 3)");
    const suit = use(card.charAt(1), "translate(10 25.5)scale(.58)");
    return svg("svg", { viewBox: "0 0 20 34", "aria-hidden": "true" }, rank, suit);
  }

  picture(name: string, viewBox: string): SVGElement {
    const drawing = svg("use", { href: `#${this.prefix}${name}` });
    return svg("svg", { viewBox, "aria-hidden": "true" }, drawing);
  }
}
