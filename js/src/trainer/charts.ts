// Progress's charts. Each has its figures in words beside it.
import { h, svg } from "../dom";
import type { Figures, Trend } from "../protocol";

const [WIDTH, HEIGHT, LEFT, PAD] = [300, 62, 26, 6];

/** Every game as one bar, wins first, with a mark where best play's wins would end. */
export function results({ played, won, expected, expectedText, shares, verdict }: Figures) {
  const share = (count: number) => `${(100 * count) / played}%`;
  const figure = (value: number | string, name: string) =>
    h("div", {}, h("b", {}, `${value}`), name);
  const some = shares.filter(({ count }) => count);
  const parts = some.map(({ kind, count }) =>
    h("i", { "data-kind": kind, style: `width:${share(count)}` }),
  );
  const keys = some.map(({ kind, title, count }) =>
    h("span", {}, h("i", { "data-kind": kind }), `${title} ${count}`),
  );
  return [
    h(
      "div",
      "totals",
      figure(played, "played"),
      figure(won, "won"),
      figure(expectedText, "expected of best play"),
    ),
    h("div", "shares", ...parts, h("u", { style: `left:${share(expected)}` })),
    h("div", "keys", ...keys, h("span", {}, h("u"), "Best play")),
    h("p", {}, verdict),
  ];
}

export function trend({ title, points, remark }: Trend): HTMLElement {
  if (!points.length) return h("div", "chart", h("b", {}, title), h("p", {}, remark));
  const [low, high] = [Math.floor(Math.min(0, ...points)), Math.ceil(Math.max(1, ...points))];
  const x = (at: number) => LEFT + ((at + 0.5) * (WIDTH - LEFT)) / points.length;
  const y = (value: number) => HEIGHT - PAD - ((value - low) / (high - low)) * (HEIGHT - 2 * PAD);
  const grid = [...new Set([low, 0, high])].flatMap((value) => [
    svg("path", { class: "is-grid", d: `M${LEFT} ${y(value)}H${WIDTH}` }),
    svg("text", { x: LEFT - 4, y: y(value) + 3 }, [low, high].includes(value) && `${value}`),
  ]);
  const line = svg("path", {
    d: `M${points.map((value, at) => `${x(at)} ${y(value)}`).join("L")}`,
  });
  const dots = points.map((value, at) => svg("circle", { cx: x(at), cy: y(value), r: 2 }));
  const names = { role: "img", "aria-label": `${title}: ${points.join(", ")}` };
  const picture = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, ...names }, ...grid);
  picture.append(line, ...dots);
  return h("div", "chart", h("b", {}, title), picture, h("p", {}, remark));
}
