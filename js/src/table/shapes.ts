// What is drawn over the cards. Each role has a shape as well as a colour, to read without colour.
import { svg } from "../dom";
import type { Shape } from "../protocol";

export interface Point {
  x: number;
  y: number;
}

const HEAD = 15;

/** The signs that badges bear, and their outlines. The build writes them out for Python too. */
export const BADGES = {
  culprit: { outline: "M-8-8H8V8H-8z", sign: "M-3.6-3.6 3.6 3.6M3.6-3.6-3.6 3.6" },
  victim: { outline: "M0-10.5 10.5 0 0 10.5-10.5 0z", sign: "M0-4.6V.8M0 4.4v0" },
  wait: { outline: "M-8.5 0a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0", sign: "M0-4.5V0l3.4 2" },
  better: { outline: "M-8.5 0a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0", sign: "M-4 .3-1.2 3.2 4-3" },
};

export const badge = ({ x, y }: Point, role: Shape["role"]) =>
  svg(
    "g",
    { class: "lucie-badge", "data-role": role, transform: `translate(${x} ${y})` },
    svg("path", { d: BADGES[role].outline }),
    svg("path", { d: BADGES[role].sign }),
  );

/** An arrow whose tip stops just short of `to`. A wait bows to its left, so that waits make a ring. */
export function arrow(from: Point, to: Point, role: Shape["role"] | "author"): SVGElement {
  const tip = Math.max(HEAD, Math.hypot(to.x - from.x, to.y - from.y) - 5);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const placed = {
    class: "lucie-arrow",
    "data-role": role,
    transform: `translate(${from.x} ${from.y})rotate(${angle})`,
  };
  if (role !== "wait") {
    const neck = tip - HEAD;
    return svg(
      "g",
      placed,
      svg("path", { d: `M0-3H${neck}v-6L${tip} 0 ${neck} 9V3H0a3 3 0 0 1 0-6z` }),
    );
  }
  const bow = 16 + tip / 8;
  const landing = (Math.atan2(bow, tip / 2) * 180) / Math.PI;
  const d = `M0 0Q${tip / 2} ${-bow} ${tip} 0`;
  const head = { d: "M2 0-11-6.5-11 6.5z", transform: `translate(${tip} 0)rotate(${landing})` };
  return svg(
    "g",
    placed,
    svg("path", { class: "is-casing", d }),
    svg("path", { class: "is-dashes", d }),
    svg("path", head),
  );
}

/** A move that must wait its turn: a thin line, with its number where it starts. */
export const numbered = (from: Point, to: Point, number: number) =>
  svg(
    "g",
    { class: "lucie-later" },
    svg("path", { d: `M${from.x} ${from.y}L${to.x} ${to.y}` }),
    svg("circle", { cx: to.x, cy: to.y, r: 3 }),
    svg("circle", { cx: from.x, cy: from.y, r: 9 }),
    svg("text", { x: from.x, y: from.y + 4.5 }, `${number}`),
  );
