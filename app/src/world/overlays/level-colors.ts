import { Color, Vector3 } from 'three';
import type { Level } from '#level';
import { cellIndex, type Grid, type Mark, type Vec3, type World } from '#model';
import { HUE_STEP } from '../../ui/hues.ts';

/** A cell, and the colour that is laid on its floor. */
export type Tint = [at: Vec3, color: Color];

const NEUTRAL = new Color('#e8e8e8');
const UNREACHABLE = new Color('#30323a');

const colorOfNumber = (number: number): Color => new Color().setHSL((0.13 + number * HUE_STEP) % 1, 0.9, 0.5);

/** From yellow at 0, through red and purple, to blue at 1. */
const colorOfPart = (part: number): Color => new Color().setHSL(0.15 - 0.55 * part, 0.95, 0.5 - 0.1 * part);

/** A key has the colour of its lock. */
export const colorOfMark = ({ kind, id = 0 }: Mark): Color =>
  kind === 'key' || kind === 'lock' ? colorOfNumber(id) : new Color(kind === 'start' ? '#ffffff' : '#ff3b30');

/** The quest's start, or else the walkable cell nearest to the middle of the map. */
function startOf(cells: Vec3[], { marks, size }: World, grid: Grid): Vec3 {
  const { min, max } = grid.bounds(size);
  const middle = new Vector3(...min).lerp(new Vector3(...max), 0.5).setY(min[1]);
  const offCentre = (at: Vec3): number => middle.distanceTo(new Vector3(...grid.centre(at)));
  const start = marks?.find(({ kind }) => kind === 'start');
  return start?.at ?? cells.reduce((best, at) => (offCentre(at) < offCentre(best) ? at : best));
}

function distanceTints(level: Level, world: World, grid: Grid): Tint[] {
  const { cells } = level;
  if (cells.length === 0) return [];
  const distances = level.distances(startOf(cells, world, grid));
  const farthest = distances.reduce((most, steps) => Math.max(most, steps), 1);
  return cells.map((at) => {
    const steps = distances[cellIndex(world.size, ...at)];
    return [at, steps < 0 ? UNREACHABLE : colorOfPart(steps / farthest)];
  });
}

const roomTints = (level: Level): Tint[] =>
  level.cells.map((at) => {
    const room = level.roomAt(at);
    return [at, room ? colorOfNumber(room.id) : NEUTRAL];
  });

/** A cell that the route passes twice has the colour of its first visit. */
function routeTints({ route }: Level): Tint[] {
  const tints = route.map((at, step): Tint => [at, colorOfPart(step / route.length)]);
  return [...new Map(tints.reverse().map((tint) => [tint[0].join(), tint])).values()];
}

export const TINTS: Record<'distance' | 'rooms' | 'route', (level: Level, world: World, grid: Grid) => Tint[]> = {
  distance: distanceTints,
  rooms: roomTints,
  route: routeTints,
};
