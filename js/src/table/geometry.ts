// Where things lie on the table, in the units of the card art.

export const CARD_WIDTH = 60;
export const CARD_HEIGHT = 84;
const ROOMY = { cell: 124, row: 101, step: 20 };
const TIGHT = { cell: 108, row: 95, step: 17.5 };
const WIDEST_CELL = 142;
const MARGIN = 9;
const GAP = 14;
const TIGHTEST_STEP = 16;
const FOUNDATION_STEP = 70;
const TRAY_WIDTH = 284;
const SAG = 90;
// Pixels to a unit of the art.
const LARGEST_UNIT = 1.3;
const SMALLEST_UNIT = 0.45;
// In pixels: the title and the score, over the foundations or on either side of them.
const HEADING_HEIGHT = 38;
const HEADING_WIDTH = 132;
// Rather than shrink a row more than this, fans move to other rows.
const LEAST_SIZE = 0.9;

/** A card's centre, its turn in degrees and its size. */
export interface Spot {
  x: number;
  y: number;
  turn: number;
  size: number;
}

/** How a table fills its room. It depends on the number of fans, so it holds for a whole game. */
export interface Plan {
  columns: number;
  spacing: typeof ROOMY;
  unit: number;
  isFlanked: boolean;
  /** The pixels of height that the cards may fill. */
  room: number;
}

export interface Geometry {
  width: number;
  height: number;
  /** The plan's unit, or less where long fans have needed another row. */
  unit: number;
  foundations: Spot[];
  /** A spot for each card; an empty fan has one, for its outline. */
  fans: Spot[][];
}

const widthOf = ({ columns, spacing }: Pick<Plan, "columns" | "spacing">) =>
  columns * spacing.cell + 2 * MARGIN;
const heightOf = (rows: number, spacing: Plan["spacing"]) =>
  rows * spacing.row + CARD_HEIGHT + 2 * MARGIN + 12;

/** The plan with the largest cards, leaning to six roomy columns. */
export function planFor(fans: number, pixelsWide: number, pixelsHigh: number): Plan {
  const plans = [6, 9, 5, 4, 3].flatMap((columns) =>
    [ROOMY, TIGHT].map((spacing) => {
      const [width, height] = [
        widthOf({ columns, spacing }),
        heightOf(Math.ceil(fans / columns), spacing),
      ];
      const unitIn = (pixels: number) =>
        Math.min(pixelsWide / width, Math.max(SMALLEST_UNIT, pixels / height), LARGEST_UNIT);
      const isFlanked = pixelsWide - TRAY_WIDTH * unitIn(pixelsHigh) >= 2 * HEADING_WIDTH;
      const room = pixelsHigh - (isFlanked ? 0 : HEADING_HEIGHT);
      const unit = unitIn(room);
      const overflow = Math.max(1, (height * unit) / Math.max(1, pixelsHigh));
      const worth =
        (Math.min(unit, 1) *
          (columns === 6 ? 1.12 : 1) *
          (spacing === ROOMY ? (unit > 0.75 ? 1.2 : 1.05) : 1)) /
        overflow;
      return { columns, spacing, unit, isFlanked, room, worth };
    }),
  );
  const best = plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
  // Where height is what limits the cards, the fans spread into the width that is over.
  const cell = Math.min(WIDEST_CELL, (pixelsWide / best.unit - 2 * MARGIN) / best.columns);
  const step = cell >= ROOMY.cell ? ROOMY.step : best.spacing.step;
  return { ...best, spacing: { ...best.spacing, cell, step } };
}

/** `lengths` has null for a fan that is gone for good. */
export function arrange(lengths: (number | null)[], plan: Plan): Geometry {
  const { columns, spacing } = plan;
  const width = widthOf(plan);
  const room = width - 2 * MARGIN;
  const count = Math.ceil(lengths.length / columns);
  let rows = Array.from({ length: count }, (_, row) =>
    lengths.slice(row * columns, (row + 1) * columns),
  );
  const isCrowded = rows.some(
    (row) => total(row.map((length) => need(length, TIGHTEST_STEP))) * LEAST_SIZE > room,
  );
  if (isCrowded) rows = packed(lengths, room / LEAST_SIZE);
  const top = MARGIN + CARD_HEIGHT / 2;
  const foundations = [-1.5, -0.5, 0.5, 1.5].map((place) => ({
    x: width / 2 + place * FOUNDATION_STEP,
    y: top,
    turn: 0,
    size: 1,
  }));
  const fans = rows.flatMap((row, index) => {
    const cell = Math.min(spacing.cell, room / row.length);
    return arrangeRow(row, width, top + 5 + (index + 1) * spacing.row, { ...spacing, cell });
  });
  const height = heightOf(Math.max(count, rows.length), spacing);
  const unit = Math.min(plan.unit, Math.max(SMALLEST_UNIT, plan.room / height));
  return { width, height, unit, foundations, fans };
}

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
const covered = (length: number | null) => Math.max(0, (length ?? 0) - 1);
const need = (length: number | null, step: number) =>
  length === null ? 0 : CARD_WIDTH + GAP + covered(length) * step;

/** As many fans to a row as fit, in order. */
function packed(lengths: (number | null)[], room: number): (number | null)[][] {
  const rows: (number | null)[][] = [];
  let used = Infinity;
  for (const length of lengths) {
    used += need(length, TIGHTEST_STEP);
    if (used > room && (length !== null || !rows.length)) {
      rows.push([]);
      used = need(length, TIGHTEST_STEP);
    }
    rows.at(-1)?.push(length);
  }
  return rows;
}

/** Fans keep to their cells; a long one nudges its neighbours, then the row closes up or shrinks. */
function arrangeRow(
  lengths: (number | null)[],
  width: number,
  y: number,
  spacing: Plan["spacing"],
): Spot[][] {
  const room = width - 2 * MARGIN;
  const spare = room - total(lengths.map((length) => need(length, 0)));
  const step = Math.max(
    TIGHTEST_STEP,
    Math.min(spacing.step, spare / (total(lengths.map(covered)) || 1)),
  );
  const needs = lengths.map((length) => need(length, step));
  const size = Math.min(1, room / total(needs));
  let edge = MARGIN;
  let rest = total(needs) * size;
  return needs.map((need, index) => {
    const span = need * size;
    const cellCentre = width / 2 + (index - (lengths.length - 1) / 2) * spacing.cell;
    const left = Math.max(edge, Math.min(cellCentre - span / 2, width - MARGIN - rest));
    if (span) edge = left + span;
    rest -= span;
    return spread(covered(lengths[index] ?? 0) + 1, { x: left + span / 2, y, turn: 0, size }, step);
  });
}

function spread(count: number, centre: Spot, step: number): Spot[] {
  const turnEach = Math.min(5.5, 15 / count) * (step / ROOMY.step) ** 3;
  return Array.from({ length: count }, (_, depth) => {
    const offset = depth - (count - 1) / 2;
    const turn = offset * turnEach;
    const along = offset * step * centre.size;
    return { ...centre, x: centre.x + along, y: centre.y + (along * turn) / SAG, turn };
  });
}

/** For the pictures that Python draws: how each size of fan turns and sags, and the spacing. */
export function fanShapes() {
  const centre = { x: 0, y: 0, turn: 0, size: 1 };
  const turnEach = (count: number) => {
    const [first, second] = spread(count, centre, ROOMY.step);
    return first && second ? Number((second.turn - first.turn).toFixed(3)) : 0;
  };
  const turns = Array.from({ length: 53 }, (_, count) => turnEach(count));
  return { ...ROOMY, margin: MARGIN, foundationStep: FOUNDATION_STEP, sag: SAG, turns };
}
