// What stands on the land, seen from straight above. Tiles are turned, so shadows fall evenly all round.
import { box, type Canvas, common, disc, type Field, grow, halfPlane, outline, type Point } from '../drawing/index.ts';

/** The lit and the shaded slope. */
export type Roof = [string, string];

export const TILES: Roof[] = [
  ['#e8744a', '#c2502f'],
  ['#dc6040', '#b2412b'],
  ['#ee8f58', '#cb6838'],
];
export const SLATE: Roof = ['#6c93bd', '#486d99'];
export const THATCH: Roof = ['#e8c26a', '#c39a45'];
export const STONE = '#ebe4d2';
export const INK = '#5b4a3c';

const LEAVES = [
  ['#2f7346', '#43904f', '#63ab58'],
  ['#3b8148', '#549e4f', '#7dbb5c'],
  ['#286646', '#37804f', '#529b5c'],
];
const AUTUMN = ['#b9772c', '#d99a37', '#edbe52'];

export function raise(canvas: Canvas, shape: Field, paint: string): void {
  canvas.fill(grow(shape, 0.012), '#3a2a1c55', 0.05).fill(grow(shape, 0.008), INK).fill(grow(shape, -0.004), paint);
}

export function house(
  canvas: Canvas,
  at: Point,
  length: number,
  width: number,
  angle: number,
  [lit, shaded]: Roof,
): void {
  const walls = box(at, length, width, 0.006, angle);
  raise(canvas, walls, shaded);
  canvas.fill(common(grow(walls, -0.004), halfPlane(at, angle)), lit);
}

export function tower(canvas: Canvas, at: Point, radius: number, [lit, shaded]: Roof): void {
  raise(canvas, disc(at, radius), STONE);
  canvas.fill(disc(at, radius * 0.68), shaded).fill(disc(at, radius * 0.36), lit);
}

/** A tree on a tile's side is drawn by both tiles, so it is the same any way round, and `leaves` must be given. */
export function tree(canvas: Canvas, at: Point, radius: number, leaves?: number): void {
  const paints = leaves === undefined ? canvas.pick([...LEAVES, ...LEAVES, ...LEAVES, AUTUMN]) : LEAVES[leaves];
  const phase = leaves === undefined ? canvas.between(0, 6) : 0;
  const crown = (size: number, lobes: number): Field => {
    const round = disc(at, size);
    return (x, y) =>
      round(x, y) + 0.12 * size * (0.6 - Math.abs(Math.cos((lobes / 2) * Math.atan2(y - at[1], x - at[0]) + phase)));
  };
  if (leaves === undefined) canvas.fill(disc(at, radius + 0.008), '#15402a66', 0.05);
  for (const [index, paint] of paints.entries()) canvas.fill(crown(radius * (1 - 0.29 * index), index ? 4 : 8), paint);
}

export function boat(canvas: Canvas, at: Point, angle: number): void {
  const beside = (offset: number): Point => [at[0] - offset * Math.sin(angle), at[1] + offset * Math.cos(angle)];
  const hull = common(disc(beside(0.14), 0.2), disc(beside(-0.14), 0.2));
  canvas.fill(outline(grow(hull, 0.035), 0.014), '#ffffff66');
  raise(canvas, hull, '#b9793f');
  canvas.fill(box(at, 0.045, 0.2, 0.02, angle + 0.4), '#fffaf0');
}
