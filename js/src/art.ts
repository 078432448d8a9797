// The card art, on a 60 by 84 card. Ink is `currentColor`. The build also writes it out for Python.

const SUIT_SHAPES: Record<string, string> = {
  C: "M-2.6-1.7a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 1 4.2Q1.3 8 3.8 10h-7.6Q-1.3 8-1 4.2A4.6 4.6 0 1 1-2.6-1.7z",
  D: "M0-10Q3.7-4.5 8.2 0 3.7 4.5 0 10-3.7 4.5-8.2 0-3.7-4.5 0-10z",
  H: "M0 9.5C-3 5-9.5 1-9.5-4.2a4.9 4.9 0 0 1 9.5-1.6 4.9 4.9 0 0 1 9.5 1.6C9.5 1 3 5 0 9.5z",
  S: "M0-10C3-5.5 9-2.5 9 2.2a4.1 4.1 0 0 1-8 1.6Q1.3 8 3.8 10h-7.6Q-1.3 8-1 3.8a4.1 4.1 0 0 1-8-1.6C-9-2.5-3-5.5 0-10z",
};

// Ranks are strokes, not text, so that they look the same on every host.
const RANK_STROKES: Record<string, string> = {
  A: "M0 14 5 0l5 14M1.8 9.6h6.4",
  2: "M.8 3.8C.8-1.3 9.3-1.3 9.3 3.9 9.3 7.5 1 10 .7 14h8.8",
  3: "M1 0h8L4.5 5.5C11 5 11 14 4.8 14 2.8 14 1.3 13.2.5 11.7",
  4: "M7.5 14V0L0 10h10.2",
  5: "M8.8 0H2L1.2 6.3C4 4.2 9.5 4.8 9.5 9.5 9.5 15 2.3 15.2.6 11.8",
  6: "M7.5 0C3 .8.6 4.5.6 9.5a4.5 4.5 0 0 0 9 0 4.5 4.2 0 0 0-9 0",
  7: "M.5 0h9C6 4.5 4.3 9 4 14",
  8: "M5 6.2A3.7 3.1 0 0 1 5 0a3.7 3.1 0 0 1 0 6.2A4.4 3.9 0 0 0 5 14a4.4 3.9 0 0 0 0-7.8",
  9: "M2.5 14C7 13.2 9.4 9.5 9.4 4.5a4.5 4.5 0 0 0-9 0 4.5 4.2 0 0 0 9 0",
  T: "M-1.3 1.3.2 0v14M4 3.5a3.4 3.5 0 0 1 6.8 0v7a3.4 3.5 0 0 1-6.8 0z",
  J: "M4.5 0h5M7.5 0v10c0 5.3-7 5.3-7 .3",
  Q: "M.5 4.5a4.5 4.5 0 0 1 9 0v5a4.5 4.5 0 0 1-9 0zM5.5 10l4.7 4.8",
  K: "M1 0v14M9.3 0 1 8.7M4.3 5.5 9.8 14",
};

// Pips as [column, height] about the card's centre; those below it hang upside down.
type Pip = [number, number];
const column = (x: number, ...heights: number[]) => heights.map((y): Pip => [x, y]);
const sides = (...heights: number[]) => [...column(-1, ...heights), ...column(1, ...heights)];
const PIPS: Record<string, Pip[]> = {
  2: column(0, -22, 22),
  3: column(0, -22, 0, 22),
  4: sides(-22, 22),
  5: [...sides(-22, 22), [0, 0]],
  6: sides(-22, 0, 22),
  7: [...sides(-22, 0, 22), [0, -11]],
  8: [...sides(-22, 0, 22), ...column(0, -11, 11)],
  9: [...sides(-24, -8, 8, 24), [0, 0]],
  T: [...sides(-24, -8, 8, 24), ...column(0, -16, 16)],
};

const GOLD = "#d9a630";
const IVORY = "#fffdf6";
const fill = (colour: string, path: string) => `<path fill="${colour}" d="${path}"/>`;
const line = (colour: string, width: number, path: string) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" d="${path}"/>`;

const ROBE =
  fill("currentColor", "M-16 42.2C-16 34-11 31-5 29.5h10C11 31 16 34 16 42.2z") +
  line(GOLD, 1, "M-12.5 42c0-4 1-6.5 3-8.5M12.5 42c0-4-1-6.5-3-8.5");
const FACE =
  fill("#f7dcbb", "M-5.8 15h11.6v6.5c0 3-1.5 5-3.3 6V31h-5v-3.5c-1.8-1-3.3-3-3.3-6z") +
  line("#4a3527", 0.8, "M-3.9 19.6q1.2 1 2.4 0M1.5 19.6q1.2 1 2.4 0") +
  line("#b5483c", 0.9, "M-1.2 24.6q1.2.8 2.4 0");
// The upper half of each court, about x = 0.
const COURTS: Record<string, string> = {
  J:
    ROBE +
    fill("#8a5a2e", "M-7 14h14l1.8 10.5Q0 28-8.8 24.5z") +
    FACE +
    fill(GOLD, "M-2.5 31h5v11.2h-5z") +
    fill(IVORY, "M0 31l-4.5 4.5L-8 30l5-1.5zM0 31l4.5 4.5L8 30l-5-1.5z") +
    fill(GOLD, "M2 11C3 5.5 8 3.5 13 4 11.5 8.5 8 11 2 11z") +
    fill("currentColor", "M-7 16c-5-3-2-8 6-8s11 4 8 8z") +
    line(GOLD, 1.6, "M-6.5 15.7h13"),
  Q:
    fill("#a8602a", "M-6.5 13h13c3.5 6 1 11 4.5 19h-22c3.5-8 1-13 4.5-19z") +
    ROBE +
    fill(GOLD, "M-8 30.5h16Q6 37 0 42.2-6 37-8 30.5z") +
    fill("#f7dcbb", "M-5.5 29.5h11Q5 35.5 0 36-5 35.5-5.5 29.5z") +
    FACE +
    fill("#a8602a", "M0 14.5Q-2 18-6.5 18.5V13h13v5.5Q2 18 0 14.5z") +
    fill(
      GOLD,
      "M-6.5 14.5-8 9q3.5 3 4.2-1Q-1 11 0 6.5 1 11 3.8 8 4.5 12 8 9L6.5 14.5Q0 12.5-6.5 14.5z",
    ) +
    line("currentColor", 2, "M0 5.5v0M-8.2 8v0M8.2 8v0M0 33v0"),
  K:
    ROBE +
    fill("#a9a59c", "M-7.3 14h14.6l2 12.5h-18.6z") +
    fill(GOLD, "M-9 30.5h18L3 42.2h-6z") +
    FACE +
    fill("#dedad0", "M-6 21.5Q-4 24.5 0 22.5 4 24.5 6 21.5 7 31 0 36-7 31-6 21.5z") +
    line("#8d887d", 0.8, "M-3 26.2Q0 23.8 3 26.2") +
    fill(GOLD, "M-7.5 16-9.5 6.5l5 3.5L0 4l4.5 6 5-3.5-2 9.5z") +
    line("currentColor", 1.9, "M0 13v0M-4.3 13.3v0M4.3 13.3v0M0 39v0"),
};

/** Every drawing by name: the 52 cards ("5H"), the suits ("H") and the parts that they share. */
export function drawings(prefix: string): Record<string, string> {
  const use = (name: string, transform: string) =>
    `<use href="#${prefix}${name}" transform="${transform}"/>`;
  const twice = (half: string) => `${half}<g transform="rotate(180 30 42)">${half}</g>`;
  const all: Record<string, string> = {};
  for (const [rank, half] of Object.entries(COURTS)) all[`court-${rank}`] = half;
  for (const [suit, shape] of Object.entries(SUIT_SHAPES)) {
    all[suit] = fill("currentColor", shape);
    for (const [rank, stroke] of Object.entries(RANK_STROKES)) {
      all[`rank-${rank}`] = line("currentColor", 2.2, stroke);
      const index = use(`rank-${rank}`, "translate(4.6 5.5)scale(.95)");
      const corner = index + use(suit, "translate(9.4 27.5)scale(.56)");
      const pips = PIPS[rank] ?? [];
      // Small enough to stand apart from the corner's suit, which is what a covered card shows.
      const size = pips.length > 6 ? 0.44 : pips.length > 3 ? 0.5 : 0.74;
      const pip = ([x, y]: Pip) =>
        use(suit, `translate(${30 + x * 7} ${42 + y})scale(${y > 0 ? -size : size})`);
      all[rank + suit] =
        rank in COURTS
          ? twice(
              corner +
                use(`court-${rank}`, "translate(30)") +
                use(suit, "translate(49 17)scale(.5)"),
            )
          : twice(corner) +
            (rank === "A" ? use(suit, "translate(30 42)scale(1.4)") : pips.map(pip).join(""));
    }
  }
  return all;
}
