import { CENTRE, disc, type Field, line, MIDDLES, outline, type Point } from '../drawing/index.ts';
import type { Side } from '../modelling/box.ts';

/** The centre line of a ribbon, and where it leaves its module: by which side, and at which cell along it. */
export interface Curve {
  distance: Field;
  ends: [Side, number][];
}

export const across: Curve = {
  distance: (_, y) => Math.abs(y - 0.5),
  ends: [
    ['west', 0],
    ['east', 0],
  ],
};
export const down: Curve = {
  distance: (x) => Math.abs(x - 0.5),
  ends: [
    ['north', 0],
    ['south', 0],
  ],
};
export const tip: Curve = { distance: line(MIDDLES.west, CENTRE), ends: [['west', 0]] };

/** A quarter circle round a corner of a square module of this side. */
export function arc([x, y]: Point, radius: number): Curve {
  const cellAt = (start: number): number => Math.floor(Math.abs(start - radius));
  return {
    distance: outline(disc([x, y], radius), 0),
    ends: [
      [y ? 'south' : 'north', cellAt(x)],
      [x ? 'east' : 'west', cellAt(y)],
    ],
  };
}

/** An S from one row in the west to another in the east, over three cells. */
export function swerve(from: number, to: number): Curve {
  const distance: Field = (x, y) => {
    const height = 0.5 + from + ((to - from) * (1 - Math.cos((Math.PI * x) / 3))) / 2;
    const slope = ((to - from) * Math.PI * Math.sin((Math.PI * x) / 3)) / 6;
    return Math.abs(y - height) / Math.sqrt(1 + slope * slope);
  };
  return {
    distance,
    ends: [
      ['west', from],
      ['east', to],
    ],
  };
}
