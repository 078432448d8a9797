// Where things lie on the table, in the units of the card art.

export const CARD_WIDTH = 60;
export const CARD_HEIGHT = 84;
const CELL_WIDTH = 124;
const ROW_HEIGHT = 101;
const MARGIN = 9;
const GAP = 17;
const ROOMY_STEP = 20;
const TIGHT_STEP = 15.5;
const FOUNDATION_STEP = 70;
const SAG = 90;

/** A card's centre, its turn in degrees and its size. */
export interface Spot {
  x: number;
  y: number;
  turn: number;
  size: number;
}

export interface Geometry {
  width: number;
  height: number;
  columns: number;
  foundations: Spot[];
  /** A spot for each card; an empty fan has one, for its outline. */
  fans: Spot[][];
}

export const columnsFor = (pixels: number) => (pixels < 410 ? 3 : pixels < 540 ? 4 : 6);

export function arrange(lengths: number[], columns: number): Geometry {
  const width = columns * CELL_WIDTH + 2 * MARGIN;
  const top = MARGIN + CARD_HEIGHT / 2;
  const fans: Spot[][] = [];
  let y = top + 5;
  for (let start = 0; start < lengths.length; start += columns) {
    y += ROW_HEIGHT;
    fans.push(...arrangeRow(lengths.slice(start, start + columns), width, y));
  }
  const foundations = [-1.5, -0.5, 0.5, 1.5].map((place) => ({
    x: width / 2 + place * FOUNDATION_STEP,
    y: top,
    turn: 0,
    size: 1,
  }));
  return { width, height: y + top + 7, columns, foundations, fans };
}

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

/** Fans keep to their cells; a long one nudges its neighbours, then the row closes up or shrinks. */
function arrangeRow(lengths: number[], width: number, y: number): Spot[][] {
  const room = width - 2 * MARGIN;
  const covered = lengths.map((length) => Math.max(0, length - 1));
  const spare = room - lengths.length * (CARD_WIDTH + GAP);
  const step = Math.max(TIGHT_STEP, Math.min(ROOMY_STEP, spare / (total(covered) || 1)));
  const needs = covered.map((count) => CARD_WIDTH + GAP + count * step);
  const size = Math.min(1, room / total(needs));
  let edge = MARGIN;
  let rest = total(needs) * size;
  return needs.map((need, index) => {
    const span = need * size;
    const cellCentre = width / 2 + (index - (lengths.length - 1) / 2) * CELL_WIDTH;
    const left = Math.max(edge, Math.min(cellCentre - span / 2, width - MARGIN - rest));
    edge = left + span;
    rest -= span;
    return spread((covered[index] ?? 0) + 1, { x: left + span / 2, y, turn: 0, size }, step);
  });
}

function spread(count: number, centre: Spot, step: number): Spot[] {
  const turnEach = Math.min(5.5, 15 / count);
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
  const outermost = (count: number) => spread(count, centre, 1).at(-1) as Spot;
  const turns = Array.from({ length: 51 }, (_, index) => outermost(index + 2));
  return {
    cell: CELL_WIDTH,
    row: ROW_HEIGHT,
    margin: MARGIN,
    step: ROOMY_STEP,
    foundationStep: FOUNDATION_STEP,
    sag: SAG,
    turns: [0, 0, ...turns.map(({ x, turn }) => Number((turn / x).toFixed(3)))],
  };
}
