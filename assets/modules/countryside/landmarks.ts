import {
  box,
  type Canvas,
  CENTRE,
  common,
  disc,
  type Field,
  grow,
  line,
  outline,
  type Point,
  stripes,
  union,
} from '../drawing/index.ts';
import { range } from '../modelling/index.ts';
import { PAVING } from './lands.ts';
import { boat, house, raise, SLATE, STONE, THATCH, TILES, tower, tree } from './things.ts';

/** Something that is drawn last, and the ground that it keeps clear. */
export interface Landmark {
  ground: Field;
  draw(canvas: Canvas): void;
}

const UPRIGHT = Math.PI / 2;
const WOOD = '#b98a52';

/** Four ranges round a garth, with the church along the north. */
export const cloister: Landmark = {
  ground: box(CENTRE, 0.9, 0.9),
  draw(canvas) {
    raise(canvas, box(CENTRE, 0.88, 0.88, 0.05), STONE);
    canvas.fill(box(CENTRE, 0.82, 0.82, 0.03), PAVING).fill(box([0.5, 0.55], 0.3, 0.26), '#6fae55');
    canvas.fill(union(line([0.5, 0.4], [0.5, 0.7], 0.035), line([0.33, 0.55], [0.67, 0.55], 0.035)), PAVING);
    for (const x of [0.25, 0.75]) house(canvas, [x, 0.56], 0.5, 0.15, UPRIGHT, TILES[1]);
    house(canvas, [0.5, 0.77], 0.66, 0.14, 0, TILES[0]);
    house(canvas, [0.48, 0.27], 0.68, 0.2, 0, SLATE);
    house(canvas, [0.66, 0.27], 0.33, 0.16, UPRIGHT, SLATE);
    tower(canvas, [0.66, 0.27], 0.075, THATCH);
  },
};

export const cathedral: Landmark = {
  ground: box(CENTRE, 0.8, 0.6),
  draw(canvas) {
    raise(canvas, disc([0.78, 0.5], 0.115), SLATE[1]);
    house(canvas, [0.48, 0.5], 0.64, 0.27, 0, SLATE);
    house(canvas, [0.6, 0.5], 0.58, 0.2, UPRIGHT, SLATE);
    for (const y of [0.37, 0.63]) tower(canvas, [0.2, y], 0.095, SLATE);
    tower(canvas, [0.6, 0.5], 0.115, THATCH);
  },
};

export const market: Landmark = {
  ground: disc(CENTRE, 0.26),
  draw(canvas) {
    canvas.fill(disc(CENTRE, 0.27), '#f4e6bf');
    raise(canvas, disc(CENTRE, 0.08), STONE);
    canvas.fill(disc(CENTRE, 0.052), '#58b4d4');
    for (const [index, paint] of ['#d8453c', '#3f8fc0', '#e9b53c', '#5a9e52', '#d8453c'].entries()) {
      const angle = index * 1.257;
      const stall = box([0.5 + 0.19 * Math.cos(angle), 0.5 + 0.19 * Math.sin(angle)], 0.07, 0.12, 0, angle);
      canvas.fill(grow(stall, 0.008), paint).fill(common(stall, stripes(0.05, angle)), '#fffaf0');
    }
  },
};

/** Where a road from the south meets the wall. */
export const gate: Landmark = {
  ground: line([0.5, 0.2], CENTRE, 0.14),
  draw(canvas) {
    house(canvas, CENTRE, 0.3, 0.19, 0, TILES[1]);
    for (const x of [0.33, 0.67]) tower(canvas, [x, 0.53], 0.095, TILES[1]);
  },
};

/** Carries a road from west to east. */
export const bridge: Landmark = {
  ground: box(CENTRE, 0.5, 0.2),
  draw(canvas) {
    raise(canvas, box(CENTRE, 0.46, 0.21, 0.02), STONE);
    canvas.fill(box(CENTRE, 0.5, 0.115), '#dccba4');
  },
};

export const hamlet: Landmark = {
  ground: disc(CENTRE, 0.42),
  draw(canvas) {
    canvas.fill(disc(CENTRE, 0.13), '#f6ebc8');
    for (const x of [0.26, 0.74])
      for (const y of [0.27, 0.73])
        house(
          canvas,
          [x, y],
          canvas.between(0.19, 0.27),
          0.16,
          canvas.pick([0, UPRIGHT]) + canvas.between(-0.2, 0.2),
          canvas.pick([...TILES, THATCH]),
        );
  },
};

export const farm: Landmark = {
  ground: disc(CENTRE, 0.4),
  draw(canvas) {
    canvas.fill(box([0.5, 0.48], 0.56, 0.46, 0.14), '#e4cf98');
    house(canvas, [0.46, 0.27], 0.42, 0.19, 0.06, TILES[0]);
    house(canvas, [0.24, 0.55], 0.28, 0.16, UPRIGHT, THATCH);
    for (const y of [0.47, 0.61]) canvas.fill(disc([0.7, y], 0.055), THATCH[1]).fill(disc([0.7, y], 0.03), THATCH[0]);
    tree(canvas, [0.8, 0.22], 0.11);
  },
};

export const windmill: Landmark = {
  ground: disc(CENTRE, 0.36),
  draw(canvas) {
    canvas.fill(disc(CENTRE, 0.3), '#bcd678', 0.12);
    tower(canvas, CENTRE, 0.15, TILES[1]);
    for (const sail of range(4)) {
      const angle = 0.6 + sail * UPRIGHT;
      raise(
        canvas,
        box([0.5 + 0.21 * Math.cos(angle + 0.12), 0.5 + 0.21 * Math.sin(angle + 0.12)], 0.28, 0.075, 0, angle),
        '#fffaf0',
      );
    }
    raise(canvas, disc(CENTRE, 0.035), WOOD);
  },
};

export const orchard: Landmark = {
  ground: box(CENTRE, 0.8, 0.8),
  draw(canvas) {
    canvas.fill(box(CENTRE, 0.84, 0.84, 0.06), '#b7d474');
    for (const index of range(9)) {
      const at: Point = [0.24 + (index % 3) * 0.26, 0.24 + Math.floor(index / 3) * 0.26];
      tree(canvas, at, 0.09, 1);
      for (const _ of range(3))
        canvas.fill(disc([at[0] + canvas.between(-0.05, 0.05), at[1] + canvas.between(-0.05, 0.05)], 0.016), '#ee6a4e');
    }
  },
};

export const pasture: Landmark = {
  ground: disc(CENTRE, 0.42),
  draw(canvas) {
    const pen = box(CENTRE, 0.76, 0.66, 0.14, canvas.between(-0.15, 0.15));
    canvas.fill(pen, '#b7d474').fill(outline(pen, 0.024), '#8d6b45');
    for (const [x, y] of canvas.scatter(5, 0.28, 0.16, () => true)) {
      const angle = canvas.between(0, 6);
      canvas.fill(box([x, y], 0.11, 0.075, 0.036, angle), '#fffdf4');
      canvas.fill(disc([x + 0.058 * Math.cos(angle), y + 0.058 * Math.sin(angle)], 0.022), '#4a4038');
    }
  },
};

/** Runs out from a shore that has the water to its north. */
export const jetty: Landmark = {
  ground: disc([0.5, 0.65], 0.3),
  draw(canvas) {
    raise(canvas, box([0.5, 0.42], 0.11, 0.46), WOOD);
    boat(canvas, [0.69, 0.24], UPRIGHT);
    house(canvas, [0.27, 0.74], 0.22, 0.16, UPRIGHT, THATCH);
  },
};

export const sail: Landmark = {
  ground: disc(CENTRE, 0.2),
  draw: (canvas) => boat(canvas, CENTRE, canvas.between(0, 6)),
};

/** Stands on the west bank of a river that runs north and south. */
export const watermill: Landmark = {
  ground: disc([0.3, 0.5], 0.25),
  draw(canvas) {
    const wheel = box([0.42, 0.5], 0.08, 0.24);
    raise(canvas, wheel, WOOD);
    canvas.fill(common(wheel, stripes(0.06, 0)), '#7d5733');
    house(canvas, [0.24, 0.5], 0.34, 0.24, UPRIGHT, TILES[0]);
  },
};
