// A review's win chance, move by move. Errors are dots; the luck of a redeal is a dashed jump.
import { h, setAttributes, svg } from "../dom";
import type { Step } from "../protocol";

const WIDTH = 240;
const HEIGHT = 84;
const LEFT = 30;
const PAD = 6;

export function chanceChart(line: Step[], choose: (id: number) => void) {
  const highest = line.reduce((most, { chance }) => Math.max(most, chance ?? 0), 0);
  const top = [0.2, 0.5].find((limit) => highest <= limit) ?? 1;
  const stride = (WIDTH - LEFT - PAD) / Math.max(1, line.length - 1);
  const x = (depth: number) => LEFT + depth * stride;
  const y = (chance: number) => HEIGHT - PAD - (chance / top) * (HEIGHT - 2 * PAD);
  const picture = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": "Win chance, move by move",
  });
  for (const level of [0, top / 2, top]) {
    picture.append(
      svg("path", { class: "is-grid", d: `M${LEFT} ${y(level)}H${WIDTH - PAD}` }),
      svg("text", { x: LEFT - 4, y: y(level) + 3 }, `${level * 100}%`),
    );
  }
  const paths = { "is-play": "", "is-luck": "" };
  const dots: SVGElement[] = [];
  line.forEach(({ chance, depth, grade, isRedeal }, index) => {
    const before = line[index - 1]?.chance ?? null;
    if (chance === null) return;
    const kind = isRedeal ? "is-luck" : "is-play";
    if (before !== null) paths[kind] += `M${x(depth - 1)} ${y(before)}L${x(depth)} ${y(chance)}`;
    if (grade)
      dots.push(svg("circle", { cx: x(depth), cy: y(chance), r: 3.2, "data-grade": grade }));
  });
  const cursor = svg("path", { class: "is-cursor" });
  picture.append(
    cursor,
    ...Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })),
    ...dots,
  );
  picture.onclick = ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    const step = line[Math.round((((clientX - left) / width) * WIDTH - LEFT) / stride)];
    if (step) choose(step.id);
  };
  const element = h(
    "div",
    "chart",
    picture,
    h("small", {}, "Estimated chance. Dot: error. Dash: luck."),
  );
  element.hidden = line.every(({ chance }) => chance === null);
  const update = ({ id, depth }: Step) =>
    setAttributes(cursor, { d: line[depth]?.id === id && `M${x(depth)} 0V${HEIGHT}` });
  return { element, update };
}
