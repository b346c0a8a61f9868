import { SIDES, type Side } from '../modelling/box.ts';
import {
  type Corners,
  floor,
  join,
  type ModuleDesign,
  noise,
  prism,
  range,
  rectangle,
  repeat,
  rounded,
  type Shape,
  shade,
  sidesOf,
  type Vec2,
} from '../modelling/index.ts';
import { CELL, PALETTE, STREET } from './style.ts';

/** Says where in a cell there is room for a flagstone. */
export type Room = (x: number, z: number) => boolean;

/** Flagstones that show here and there, in courses that line up from cell to cell. */
export function flagstones(seed: number, hasRoom: Room = () => true): Shape {
  const places = range(36).map((index): Vec2 => [(index % 6) - 2.5, Math.floor(index / 6) - 2.5]);
  return repeat(places.length, (index) => {
    const [x, z] = places[index].map((step) => (step * CELL) / 6);
    const luck = (purpose: number): number => noise(seed + purpose, [x, 0, z]);
    if (luck(0) < 0.3 || !hasRoom(x, z)) return false;
    const outline = rectangle(0.64 + 0.08 * luck(1), 0.52 + 0.14 * luck(2));
    const color = shade(PALETTE.paving, luck(3) > 0.3 ? 1.12 : 0.84 + 0.06 * luck(4));
    return floor(outline, STREET + 0.015, color)
      .turn(0.05 * luck(5))
      .move(x, 0, z);
  });
}

export const slab = (outline = rectangle(CELL)): Shape => prism(outline, 0, STREET, PALETTE.masonry, PALETTE.paving);

export const paving = (seed: number, hasRoom?: Room): Shape => join(slab(), flagstones(seed, hasRoom));

/** A bed of grass within a kerb. */
export const lawn = (width: number): Shape =>
  join(
    prism(rounded(rectangle(width), width * 0.3, 2), STREET, STREET + 0.14, PALETTE.coping),
    floor(rounded(rectangle(width - 0.3), (width - 0.3) * 0.3, 2), STREET + 0.16, PALETTE.grass),
  );

/** The sides that one can walk through: those with a street at either end. */
const streetSides = (corners: Corners): Side[] => SIDES.filter((side) => sidesOf(corners)[side].includes('street'));

export type Footing = Pick<ModuleDesign, 'faces' | 'flags' | 'walkable'>;

/** What a module at street level shares with all the others, given the states at its corners. */
export const onGround = (corners: Corners, above: Partial<ModuleDesign['faces']> = {}): Footing => ({
  faces: { ...sidesOf(corners), top: 'air', bottom: 'ground', ...above },
  flags: above.top ? ['airborne', 'inside'] : ['airborne', 'roof', 'inside'],
  walkable: streetSides(corners),
});
