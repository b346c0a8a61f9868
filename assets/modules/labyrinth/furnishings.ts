import {
  box,
  type Canvas,
  CENTRE,
  common,
  disc,
  type Field,
  grow,
  outline,
  type Point,
  union,
} from '../drawing/index.ts';
import { range } from '../modelling/index.ts';
import { BLOCKS, DARK } from './masonry.ts';

/** Something that stands on the floor of a tile. */
export type Furnish = (canvas: Canvas, floor: Field) => void;

function stand(canvas: Canvas, shape: Field, paint: string): void {
  canvas.fill(grow(shape, 0.02), '#5a2c3a66', 0.08).fill(grow(shape, 0.015), DARK).fill(shape, paint);
}

export function pillar(canvas: Canvas, at: Point): void {
  stand(canvas, disc(at, 0.11), BLOCKS[0]);
  canvas.fill(disc(at, 0.065), '#a9b2d0');
}

/** Moss and fallen stones along the walls. */
export const wear: Furnish = (canvas, floor) => {
  const byWall = (x: number, y: number): boolean => Math.abs(floor(x, y)) < 0.06;
  for (const [x, y] of canvas.scatter(canvas.pick([0, 0, 1]), 0.2, 0, byWall))
    for (const paint of ['#3f7d5c', '#3f7d5c', '#58a065', '#58a065', '#84c070'])
      canvas.fill(
        disc([x + canvas.between(-0.08, 0.08), y + canvas.between(-0.08, 0.08)], canvas.between(0.035, 0.06)),
        paint,
      );
  for (const at of canvas.scatter(canvas.pick([0, 1, 2]), 0.1, 0.06, (x, y) => floor(x, y) < -0.05))
    canvas.fill(box(at, 0.05, 0.035, 0.01, canvas.between(0, 3)), '#b08a62');
};

export const brazier: Furnish = (canvas) => {
  canvas.fill(disc(CENTRE, 0.26), '#ff8a3080', 0.44);
  stand(canvas, disc(CENTRE, 0.11), '#4a3a48');
  canvas.fill(disc(CENTRE, 0.085), '#f4602a').fill(disc(CENTRE, 0.05), '#ffe27a', 0.04);
};

export const pool =
  (radius: number): Furnish =>
  (canvas) => {
    stand(canvas, disc(CENTRE, radius), '#b4bcd8');
    canvas.fill(disc(CENTRE, radius - 0.04), '#15859f').fill(disc(CENTRE, radius - 0.09), '#39c3cf', 0.08);
    canvas.fill(outline(disc(CENTRE, radius * 0.4), 0.02), '#c9f7f0').fill(disc(CENTRE, 0.025), '#ffffff');
  };

export const treasure: Furnish = (canvas) => {
  canvas.fill(disc(CENTRE, 0.24), '#ffd34d70', 0.3);
  for (const at of canvas.scatter(9, 0.31, 0.05, () => true))
    canvas.fill(disc(at, 0.034), '#b9791c').fill(disc(at, 0.024), '#ffdc55');
  const chest = box(CENTRE, 0.3, 0.2, 0.025);
  stand(canvas, chest, '#a8402f');
  canvas.fill(common(chest, union(box([0.425, 0.5], 0.035, 1), box([0.575, 0.5], 0.035, 1))), '#ffd34d');
};

/** Steps that go down from the south into the dark. */
export const stairs: Furnish = (canvas, floor) => {
  for (const step of range(5)) {
    const top = 0.72 - step * 0.095;
    canvas.fill(
      common(floor, (_, y) => y - top),
      '#1a153059',
    );
    canvas.fill(common(grow(floor, -0.02), box([0.5, top], 1, 0.018)), '#ffe9c044');
  }
};

export const carpet: Furnish = (canvas) => {
  const rug = box(CENTRE, 0.8, 0.56, 0.02);
  canvas.fill(rug, '#2f5f86').fill(outline(grow(rug, -0.06), 0.025), '#f3c162');
  canvas
    .fill(box(CENTRE, 0.2, 0.2, 0, Math.PI / 4), '#f3c162')
    .fill(box(CENTRE, 0.11, 0.11, 0, Math.PI / 4), '#a8323e');
};

export const door: Furnish = (canvas) => {
  stand(canvas, box([0.5, 0.565], 0.46, 0.07), '#9a5a35');
  for (const x of [0.22, 0.78]) stand(canvas, box([x, 0.565], 0.14, 0.17, 0.02), '#a9b2d0');
};

export const crystals: Furnish = (canvas) => {
  const [glow, body, glint] = canvas.pick([
    ['#8d5cf044', '#8a5fe0', '#d4bcff'],
    ['#27c4d144', '#239fb5', '#a6f3ee'],
  ]);
  canvas.fill(disc(CENTRE, 0.24), glow, 0.46);
  for (const at of canvas.scatter(4, 0.35, 0.12, () => true)) {
    const [side, angle] = [canvas.between(0.08, 0.14), canvas.between(0, 3)];
    canvas.fill(box(at, side * 1.5, side, 0.015, angle), body).fill(box(at, side, side * 0.3, 0.01, angle), glint);
  }
};
