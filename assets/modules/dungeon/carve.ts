// Rooms, corridors and bridges are all carved from one kind of plan: their walls, rock, floor and sockets follow.
import type { Face, Side } from '../modelling/box.ts';
import {
  type Contact,
  type Corners,
  floor,
  join,
  type ModuleDesign,
  mapCorners,
  repeat,
  type Shape,
  sidesOf,
  type Vec2,
  walls,
} from '../modelling/index.ts';
import { parapet, pier, wall } from './masonry.ts';
import { type Paving, pave } from './paving.ts';
import { CLOCKWISE, landOf, onSide, runsOf, SQUARE, skirt, straighten } from './plan.ts';
import { boulders, cliffTop, core, cutTop, LEAN } from './rock.ts';
import { FLOOR, HALF, OUTER, PALETTE, PARAPET_TOP, PLINTH, WALL_LINE, WALL_TOP } from './style.ts';

export interface Plan {
  /** `air` lies over lower ground. */
  corners: Corners<'room' | 'rock' | 'air'>;
  /** The sides through which a corridor leaves. */
  ways?: Side[];
}

/** A wall along a run of corners, which drops to a parapet where there is only air behind it. */
function wallsAlong({ corners }: Plan, run: number[]): Shape {
  const isAir = (corner?: number): boolean => corner === undefined || corners[corner & 3] === 'air';
  const isLow = (stretch: number): boolean => isAir(run[stretch - 1]) && isAir(run[stretch]);
  const whole = skirt(run, WALL_LINE);
  const path = straighten(whole, (point) => isLow(point - 1) !== isLow(point));
  const lows = path.slice(0, -1).map((point) => isLow(whole.indexOf(point)));
  return join(
    walls(path.toReversed(), (length, index) => (lows.at(-1 - index) ? parapet : wall)(length, index)),
    repeat(path.length - 2, (index) => {
      const [x, z] = path[index + 1];
      return pier(lows[index] && lows[index + 1] ? PARAPET_TOP : WALL_TOP).move(x, 0, z);
    }),
  );
}

/** The rock behind a wall. Toward a corner of air it ends in a short cliff. */
function rockBehind({ corners, ways = [] }: Plan, run: number[]): Shape {
  const end = (side: number, beyond: number, toward: number): { top: Vec2[]; cliff: Shape | false } => {
    const across = (along: number): Vec2[] => {
      const line = [WALL_LINE, HALF].map((depth) => onSide(side, toward * along, depth));
      return toward < 0 ? line : line.reverse();
    };
    const isCliff = corners[beyond & 3] === 'air' && !ways.includes(CLOCKWISE[side & 3]);
    return isCliff
      ? { top: across(OUTER - LEAN), cliff: cliffTop(across(OUTER), 0) }
      : { top: [onSide(side, -toward * WALL_LINE, HALF)], cliff: false };
  };
  const last = run[run.length - 1];
  const [before, after] = [end(run[0] - 1, run[0] - 1, -1), end(last, last + 1, 1)];
  const back = skirt(run, WALL_LINE).slice(1, -1).reverse();
  const outline = [...before.top, ...run.map((corner) => SQUARE[corner & 3]), ...after.top, ...back];
  return join(cutTop(outline), before.cliff, after.cliff);
}

const where = ({ corners }: Plan, ...states: string[]): Corners<boolean> =>
  mapCorners(corners, (state) => states.includes(state));

const wallsOf = (plan: Plan): Shape =>
  join(...runsOf(where(plan, 'rock', 'air'), plan.ways).map((run) => wallsAlong(plan, run)));

/** All but the floor, and so the same for every kind of room. */
export function shellOf(plan: Plan): Shape {
  const { corners, ways = [] } = plan;
  const overhangs = CLOCKWISE.map((side, index) => {
    const outline = [-OUTER, OUTER].flatMap((along) => [OUTER, HALF].map((depth) => onSide(index, along, depth)));
    const isBridge = ways.includes(side) && corners[index] === 'air' && corners[(index + 1) & 3] === 'air';
    return isBridge && floor([outline[0], outline[1], outline[3], outline[2]], PLINTH, PALETTE.mortar).flip();
  });
  return join(
    corners.some((state) => state !== 'air') && core(landOf(where(plan, 'air')), PLINTH),
    wallsOf(plan),
    ...runsOf(where(plan, 'rock'), ways).map((run) => rockBehind(plan, run)),
    ...overhangs,
  );
}

const openSides = ({ corners, ways = [] }: Plan): Side[] =>
  CLOCKWISE.filter((side) => ways.includes(side) || sidesOf(corners)[side].includes('room'));

export function floorOf(plan: Plan, paving: Paving): Shape {
  const [open, [nw, ne, se, sw]] = [openSides(plan), where(plan, 'room')];
  const [north, east, south, west] = CLOCKWISE.map((side) => open.includes(side));
  const map = [
    [nw, north, ne],
    [west, true, east],
    [sw, south, se],
  ];
  return pave(paving, (x, z) => map[z + 1][x + 1]);
}

/** `room` names the kind of room, which meets only its like. */
export function contactsOf({ corners, ways = [] }: Plan, room = 'room'): Record<Face, Contact> {
  const sides = sidesOf(mapCorners(corners, (state) => (state === 'room' ? room : state)));
  for (const side of ways) sides[side] = sides[side].map((state) => `way by ${state}`) as [string, string];
  return { ...sides, top: 'air', bottom: mapCorners(corners, (state) => (state === 'air' ? 'air' : 'solid')) };
}

/** What a module of this plan says to the solver. Nothing carved may reach the map's edge. */
export const rulesOf = (plan: Plan, room?: string): Pick<ModuleDesign, 'faces' | 'flags' | 'walkable'> => ({
  faces: contactsOf(plan, room),
  flags: ['airborne', 'roof', 'inside'],
  walkable: openSides(plan),
});

/** Loose stones, low enough to step over. */
export const RUBBLE = boulders(0.24, 7)
  .paint(() => PALETTE.stone)
  .move(0.55, FLOOR, 0.9);

/** A module's looks, all equally likely: the same layers, with one of the dressings. */
export function dressed(
  layers: Shape[],
  dressings: Record<string, Shape>,
): Pick<ModuleDesign, 'model' | 'alternatives'> {
  const [[, first], ...others] = Object.entries(dressings);
  return {
    model: [...layers, first],
    alternatives: Object.fromEntries(others.map(([name, dressing]) => [name, [[...layers, dressing], 1]])),
  };
}
