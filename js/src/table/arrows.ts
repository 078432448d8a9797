import { svg } from "../dom";

export interface Point {
  x: number;
  y: number;
}

const HEAD = 15;

/** A straight arrow whose tip stops just short of `to`. */
export function arrow(from: Point, to: Point, kind: string): SVGElement {
  const tip = Math.max(HEAD, Math.hypot(to.x - from.x, to.y - from.y) - 5);
  const neck = tip - HEAD;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: `lucie-arrow ${kind}`,
    d: `M0-3H${neck}v-6L${tip} 0 ${neck} 9V3H0a3 3 0 0 1 0-6z`,
    transform: `translate(${from.x} ${from.y})rotate(${angle})`,
  });
}
