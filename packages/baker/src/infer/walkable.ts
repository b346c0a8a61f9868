import type { Face } from '#model';
import { crossings, lengthOf } from '../geometry/section.ts';
import { isOpen, profileOf } from './group.ts';
import type { Labelled } from './label.ts';
import { type Role, sidesOf } from './roles.ts';

/** How far above the floor the way must be clear, in cells. */
const KNEE = 0.2;
/** Several lines across the way are tried, so that one can't slip between the bars of a gate. */
const LANES = [-0.06, -0.03, 0.001, 0.03, 0.06];

/** The height of the lowest level surface in the middle of a side, if it has one. */
export function floorOf(group: Labelled): number | undefined {
  const floors = profileOf(group).lines.filter(
    (line) => line.from[0] <= 0 && line.to[0] >= 0 && line.to[0] - line.from[0] > 0.9 * lengthOf(line),
  );
  const lowest = Math.min(...floors.map(({ from }) => from[1]));
  return lowest < 0.5 - KNEE ? lowest : undefined;
}

/** Whether one could walk from a side to just past the middle of its cell, on a floor at this height. */
function isClear({ mesh, cell, face }: Role['faces'][number], floor: number): boolean {
  if (!mesh) return true;
  return !LANES.flatMap((lane) => crossings(mesh, cell, face, [lane, floor + KNEE])).some(
    ({ depth }) => depth > 0 && depth < 0.55,
  );
}

/** The sides by which one can walk into a module. Where the kit has no ground, open air is as good as a floor. */
export function walkableSides(role: Role, isWay: (group: Labelled) => boolean): Face[] {
  const ways = sidesOf(role).filter((side) => {
    const floor = isOpen(side.group) ? -0.5 : floorOf(side.group);
    return isWay(side.group) && floor !== undefined && isClear(side, floor);
  });
  return [...new Set(ways.map(({ face }) => face))].sort();
}
