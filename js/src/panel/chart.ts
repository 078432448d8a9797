// A review's win chance, move by move, or the best score where the chance is unknown.
// Errors are dots; the luck of a redeal is a dashed jump.
import { h, setAttributes, svg } from "../dom";
import type { Step } from "../protocol";

const WIDTH = 250;
const HEIGHT = 66;
const PAD = 6;

export function reviewChart(line: Step[], deck: number, choose: (id: number) => void) {
  const hasScores = line.some(({ chance, best }) => chance === null && best !== undefined);
  const hasChances = line.some(({ chance }) => chance !== null);
  const [left, right] = [hasChances ? 30 : PAD, WIDTH - (hasScores ? 18 : PAD)];
  const highest = line.reduce((most, { chance }) => Math.max(most, chance ?? 0), 0);
  const top = [0.2, 0.5].find((limit) => highest <= limit) ?? 1;
  const stride = (right - left) / Math.max(1, line.length - 1);
  const x = (depth: number) => left + depth * stride;
  const y = (share: number) => HEIGHT - PAD - share * (HEIGHT - 2 * PAD);
  const plotted = ({ chance, best }: Step) =>
    chance !== null
      ? { kind: "is-play", y: y(chance / top) }
      : best !== undefined && { kind: "is-score", y: y(best / deck) };
  const name = hasChances || !hasScores ? "Win chance" : "Best score";
  const names = { role: "img", "aria-label": `${name}, move by move` };
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, ...names });
  for (const share of [0, 0.5, 1]) {
    const label = (x: number, text: string) =>
      picture.append(svg("text", { x, y: y(share) + 3 }, text));
    picture.append(svg("path", { class: "is-grid", d: `M${left} ${y(share)}H${right}` }));
    if (hasChances) label(left - 4, `${share * top * 100}%`);
    if (hasScores) label(WIDTH - 2, `${share * deck}`);
  }
  const paths: Record<string, string> = { "is-play": "", "is-score": "", "is-luck": "" };
  const dots: SVGElement[] = [];
  line.forEach((step, depth) => {
    const [here, before] = [plotted(step), depth > 0 && plotted(line[depth - 1] as Step)];
    if (here) {
      const joins = before && before.kind === here.kind;
      const from = joins ? `${x(depth - 1)} ${before.y}` : `${x(depth)} ${here.y}`;
      paths[joins && step.isRedeal ? "is-luck" : here.kind] += `M${from}L${x(depth)} ${here.y}`;
    }
    const cy = here ? here.y : y(0);
    if (step.grade)
      dots.push(svg("circle", { cx: x(depth), cy, r: 3.2, "data-grade": step.grade }));
  });
  const cursor = svg("path", { class: "is-cursor" });
  const drawn = Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d }));
  picture.append(cursor, ...drawn, ...dots);
  picture.onclick = ({ clientX }) => {
    const box = picture.getBoundingClientRect();
    const step = line[Math.round((((clientX - box.left) / box.width) * WIDTH - left) / stride)];
    if (step) choose(step.id);
  };
  const key = h(
    "small",
    {},
    hasChances && h("span", "key-chance", "Estimated chance"),
    hasScores && h("span", "key-score", "Best score"),
    h("span", {}, "Dot: error. Dash: luck."),
  );
  const element = h("div", "chart", picture, key);
  element.hidden = !hasChances && !hasScores;
  const update = ({ id, depth }: Step) =>
    setAttributes(cursor, { d: line[depth]?.id === id && `M${x(depth)} 0V${HEIGHT}` });
  return { element, update };
}
