import { box, type Canvas, common, type Field, grow, outline, type Point } from '../drawing/index.ts';
import { range } from '../modelling/index.ts';

export const ROCK = '#191c2e';
export const DARK = '#302c48';
export const BLOCKS = ['#7a84a8', '#848eb2', '#6f799e', '#8d97b9'];
const SLABS = ['#e6c48f', '#ebcc9a', '#e0bb85', '#f0d5a6', '#e6c48f'];
const BRICKS = ['#cf916a', '#d79c74', '#c98862', '#dca67e'];
const WALL = 0.125;

/** Lays a grid of stones over an area. The joints along the tile's sides are the same on every tile. */
function pave(canvas: Canvas, area: Field, count: number, joint: string, stones: string[]): void {
  canvas.fill(area, joint);
  for (const index of range(count * count)) {
    const middle: Point = [((index % count) + 0.5) / count, (Math.floor(index / count) + 0.5) / count];
    const side = 1 / count - 0.017;
    if (area(...middle) < 1 / count) canvas.fill(common(box(middle, side, side, 0.018), area), canvas.pick(stones));
  }
}

/** Cuts a floor out of the rock, and walls it round. The part of it that is `hall` is laid with brick. */
export function excavate(canvas: Canvas, floor: Field, hall: Field): void {
  for (const at of canvas.scatter(4, 0.14, 0.25, (x, y) => floor(x, y) > 0.3)) {
    const stone = box(at, canvas.between(0.08, 0.2), canvas.between(0.06, 0.12), 0.03, canvas.between(0, 3));
    canvas.fill(stone, canvas.pick(['#20243a', '#242942', '#141726']));
  }
  canvas.fill(grow(floor, WALL + 0.02), '#0b0c17', 0.14);
  pave(canvas, floor, 4, '#cfa873', SLABS);
  pave(canvas, hall, 4, '#b07a5a', BRICKS);
  canvas.fill(outline(grow(floor, 0.03), 0.15), '#5a2c3a70', 0.16);
  pave(canvas, outline(grow(floor, WALL / 2), WALL), 8, '#5a6389', BLOCKS);
  canvas.fill(outline(floor, 0.022), DARK);
}
