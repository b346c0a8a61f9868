// Rooms have no inward corners, so every one closes into a rectangle, and all its cells are of one theme.
import { allCorners, allSides, type ModuleDesign, type Shape } from '../modelling/index.ts';
import { dressed, floorOf, type Plan, RUBBLE, rulesOf, shellOf } from './carve.ts';
import { DOORS } from './doors.ts';
import { fireBowl } from './fire.ts';
import { column, PIER_RISE } from './masonry.ts';
import { FLOOR, INNER, PARAPET_TOP, WALL_LINE, WALL_TOP } from './style.ts';
import { THEMES, type Theme } from './themes.ts';

interface Part extends Plan, Pick<ModuleDesign, 'mirror'> {
  weight: number;
  tag: string;
  /** The parts of the same room that may not stand beside it. */
  shuns?: ModuleDesign['exclude'];
  furnish: (theme: Theme) => Record<string, Shape>;
  /** The top of the walls whose corner carries a fire. */
  fire?: number;
}

const placed = (shapes: Record<string, Shape>, x: number, z: number): Record<string, Shape> =>
  Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, shape.move(x, FLOOR, z)]));

const byWall = ({ walls }: Theme): Record<string, Shape> => placed(walls, 0, -INNER);
const inCentre = ({ centres }: Theme): Record<string, Shape> => placed(centres, 0, 0);
const byParapet = ({ clutter }: Theme): Record<string, Shape> => placed(clutter, 1.05 - INNER, 1.05 - INNER);
const pillars = ({ pillar }: Theme): Record<string, Shape> => ({
  pillars: column(pillar).scale(1.25, 1, 1.25).move(0, FLOOR, 0),
});
const doors = (): Record<string, Shape> => DOORS;

const inNook = ({ nooks }: Theme): Record<string, Shape> => placed(nooks, -INNER, -INNER);

const westDoors = (): Record<string, Shape> => ({ portcullis: DOORS.portcullis.turn(1) });

const WALLED: Plan['corners'] = ['rock', 'rock', 'room', 'room'];
const OPEN: Plan['corners'] = ['air', 'air', 'room', 'room'];
const CORNER: Plan['corners'] = ['rock', 'rock', 'room', 'rock'];
const HALF_OPEN: Plan['corners'] = ['air', 'air', 'room', 'rock'];

// A plain wall has a corner at one end, and the other parts of a side keep apart. So a side is at most five cells
// long, and has at most one door between its corners.
const MIDDLES = ['door', 'gate', 'balcony-end'];
const plain = { shuns: { west: ['wall', 'balcony', ...MIDDLES] }, mirror: true };
const middle = { shuns: { west: MIDDLES, east: MIDDLES } };

/** Each part has its wall to the north, and a corner has another to the west. */
const PARTS: Record<string, Part> = {
  centre: { corners: allCorners('room'), weight: 2, tag: 'centre', furnish: inCentre, shuns: allSides(['centre']) },
  pillars: { corners: allCorners('room'), weight: 0.1, tag: 'pillar', furnish: pillars },
  wall: { corners: WALLED, weight: 10, tag: 'wall', furnish: byWall, ...plain },
  balcony: { corners: OPEN, weight: 14, tag: 'balcony', furnish: byParapet, ...plain },
  'balcony-end': {
    corners: ['rock', 'air', 'room', 'room'],
    weight: 8,
    tag: 'balcony',
    furnish: byParapet,
    ...middle,
    mirror: true,
  },
  door: { corners: WALLED, ways: ['north'], weight: 20, tag: 'door', furnish: doors, ...middle },
  gate: { corners: OPEN, ways: ['north'], weight: 14, tag: 'door', furnish: doors, ...middle },
  corner: { corners: CORNER, weight: 2, tag: 'wall', furnish: inNook, fire: WALL_TOP },
  'corner-door': {
    corners: CORNER,
    ways: ['north'],
    weight: 1,
    tag: 'door',
    furnish: doors,
    mirror: true,
    shuns: { east: ['door', 'corner-door'] },
  },
  'corner-balcony': { corners: HALF_OPEN, weight: 3, tag: 'balcony', furnish: inNook, fire: WALL_TOP, mirror: true },
  'balcony-door': {
    corners: HALF_OPEN,
    ways: ['west'],
    weight: 2.5,
    tag: 'door',
    furnish: westDoors,
    mirror: true,
    shuns: { south: ['door'] },
  },
  bastion: {
    corners: ['air', 'air', 'room', 'air'],
    weight: 1.5,
    tag: 'balcony',
    furnish: byParapet,
    fire: PARAPET_TOP,
  },
};

export const rooms: ModuleDesign[] = Object.entries(PARTS).flatMap(([name, part]) => {
  const { weight, tag, furnish, fire, mirror, shuns } = part;
  const fires = fire ? [fireBowl().move(-WALL_LINE, fire + PIER_RISE, -WALL_LINE)] : [];
  const shell = shellOf(part);
  return THEMES.map((theme) => {
    const nameOf = (other: string): string => `${theme.name}-${other}`;
    return {
      name: nameOf(name),
      ...dressed([shell, ...fires, floorOf(part, theme.paving)], furnish(theme)),
      ...rulesOf(part, theme.name),
      weight: weight * theme.weight,
      props: tag === 'door' ? { rubble: [RUBBLE, 0.25] } : undefined,
      tags: ['room', theme.name, tag],
      exclude: shuns && Object.fromEntries(Object.entries(shuns).map(([side, others]) => [side, others.map(nameOf)])),
      mirror,
    };
  });
});
