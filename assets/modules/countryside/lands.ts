// The kinds of land. Each is drawn within an area that crosses the tile's sides squarely, at their middles.
import {
  box,
  type Canvas,
  CENTRE,
  CORNERS,
  common,
  disc,
  type Field,
  grow,
  halfPlane,
  MIDDLES,
  outline,
  type Point,
  stripes,
} from '../drawing/index.ts';
import { range } from '../modelling/index.ts';
import { house, INK, SLATE, STONE, TILES, tower, tree } from './things.ts';

export const GRASS = '#a3c765';
export const PAVING = '#e6cf9c';

/** `taken` is the ground that a landmark keeps for itself. */
export type Land = (canvas: Canvas, area: Field, taken: Field) => void;

export const meadow: Land = (canvas, area) => {
  const clear = (by: number) => (x: number, y: number) => area(x, y) < -by;
  for (const at of canvas.scatter(2, 0.3, 0.3, clear(0.1)))
    canvas.fill(disc(at, 0.15), canvas.pick(['#b4d27088', '#92bb5c88']), 0.26);
  for (const [x, y] of canvas.scatter(5, 0.07, 0.2, clear(0.06)))
    canvas.fill(disc([x, y], 0.016), canvas.pick(['#84ad52', '#84ad52', '#84ad52', '#f4f0c0']));
  for (const at of canvas.scatter(canvas.pick([0, 0, 1, 2]), 0.17, 0.17, clear(0.16)))
    tree(canvas, at, canvas.between(0.075, 0.12));
};

export const water: Land = (canvas, area) => {
  canvas.fill(grow(area, 0.07), '#7fae5a', 0.06).fill(grow(area, 0.035), '#ecdfae');
  canvas.fill(area, '#8ad3dc').fill(grow(area, -0.045), '#58b4d4', 0.04).fill(grow(area, -0.27), '#3f9bc8', 0.2);
  for (const [x, y] of canvas.scatter(2, 0.14, 0.35, (...at) => area(...at) < -0.22))
    canvas.fill(disc([x, y], 0.014), '#c8edf499');
};

const CROPS = [
  ['#ecd272', '#dcbb58'],
  ['#ecd272', '#dcbb58'],
  ['#f2e29a', '#e3cd7a'],
  ['#c9d66e', '#abc056'],
  ['#b3d070', '#8fb657'],
  ['#c9a26e', '#b08856'],
  ['#e4be5e', '#d0a448'],
  ['#b1a2cf', '#9788bb'],
];

export const fields: Land = (canvas, area) => {
  const plot = common(grow(area, -0.03), box(CENTRE, 0.94, 0.94, 0.03));
  canvas.fill(grow(area, 0.03), '#76a650');
  const angle = canvas.pick([0, Math.PI / 2]);
  const divide = canvas.between(0.38, 0.62);
  for (const half of range(2)) {
    const strip = common(plot, grow(halfPlane([divide, divide], angle + half * Math.PI), -0.014));
    const [crop, furrow] = canvas.pick(CROPS);
    canvas.fill(strip, crop).fill(common(grow(strip, -0.015), stripes(0.1, canvas.pick([0, Math.PI / 2]))), furrow);
  }
};

/** The trees that stand on a tile's sides: at its corners, and a third of the way along. */
const RIM_TREES = CORNERS.flatMap(([x, y]): [Point, number, number][] => [
  [[Math.abs(x - 0.34), y], 0.16, 0],
  [[x, Math.abs(y - 0.34)], 0.16, 0],
  [[x, y], 0.19, 2],
]);

export const wood: Land = (canvas, area, taken) => {
  canvas.fill(grow(area, -0.04), '#2a6240', 0.2);
  for (const [at, radius, leaves] of RIM_TREES) if (area(...at) < 0) tree(canvas, at, radius, leaves);
  for (const at of canvas.scatter(12, 0.19, 0.21, (x, y) => area(x, y) < 0.02 && taken(x, y) > 0.08))
    tree(canvas, at, canvas.between(0.115, 0.145));
};

/** Fills an area with houses that stand square to its rim, and clear of one another. */
function build(canvas: Canvas, area: Field, taken: Field): void {
  const obstacles = [
    taken,
    (x: number, y: number) => -area(x, y) - 0.06,
    (x: number, y: number) => Math.min(x, y, 1 - x, 1 - y) - 0.03,
  ];
  for (const tries of range(900)) {
    const [x, y] = [canvas.between(0.1, 0.9), canvas.between(0.1, 0.9)];
    const slope = Math.atan2(area(x, y + 0.01) - area(x, y), area(x + 0.01, y) - area(x, y));
    const angle = (area(x, y) > -0.3 ? slope : canvas.between(-0.12, 0.12)) + canvas.pick([0, Math.PI / 2]);
    const length = 0.34 - 0.2 * Math.sqrt(tries / 900);
    const width = Math.min(0.2, length * 0.8);
    const points = range(9).map((index): Point => {
      const [along, beside] = [(((index % 3) - 1) * length) / 2, ((Math.floor(index / 3) - 1) * width) / 2];
      return [
        x + along * Math.cos(angle) - beside * Math.sin(angle),
        y + along * Math.sin(angle) + beside * Math.cos(angle),
      ];
    });
    if (points.some((point) => obstacles.some((obstacle) => obstacle(...point) < 0.016))) continue;
    obstacles.push(box([x, y], length, width, 0, angle));
    house(canvas, [x, y], length, width, angle, canvas.pick([...TILES, ...TILES, ...TILES, SLATE]));
  }
}

export const town: Land = (canvas, area, taken) => {
  canvas.fill(area, PAVING);
  build(canvas, area, taken);
  canvas.fill(outline(area, 0.17), '#3a2a1c66', 0.12).fill(outline(area, 0.125), INK);
  canvas.fill(outline(area, 0.098), STONE).fill(outline(area, 0.034), '#b9ad96');
  for (const at of Object.values(MIDDLES)) if (Math.abs(area(...at)) < 0.01) tower(canvas, at, 0.115, SLATE);
};

export function road(canvas: Canvas, middle: Field): void {
  canvas.fill(grow(middle, 0.085), '#8a9a4e').fill(grow(middle, 0.064), '#f6ebc8');
}
