// A combination of corners is needed as often as changing one corner of what stands in a world would ask for it.
import { type Grid, gridOf, type Pose, type Table } from '#model';
import { cornersInPose } from '../schema/parts.ts';
import type { Suggestion } from './finding.ts';
import { percent } from './tiles.ts';

const SHOWN = 64;
/** The search for combinations that are several changes away ends after so many. */
const MOST_COMBINATIONS = 20_000;
/** How much less a combination is needed for each further change that it takes. */
const FURTHER = 0.1;
/** The same for one in which two materials lie side by side, or one on the other, as they do in no module. */
const UNHEARD_OF = 0.01;

/** Combinations, as JSON, each with how much it is needed. */
type Needs = Map<string, number>;

const add = (needs: Needs, key: string, need: number): Needs => needs.set(key, (needs.get(key) ?? 0) + need);

/** The two materials at the ends of each edge of a cell. */
function contactsOf(grid: Grid, corners: string[]): string[] {
  const count = grid.corners.length;
  const level = (floor: number): string[] =>
    grid.sides.map((side) =>
      JSON.stringify(
        grid
          .cornersOf(side)
          .map((corner) => corners[floor + corner])
          .sort(),
      ),
    );
  const upright = corners.slice(count).map((material, corner) => `${material} on ${corners[corner]}`);
  return [...level(0), ...(upright.length > 0 ? [...level(count), ...upright] : [])];
}

/** Spreads need outward from the combinations that the kit has, one changed corner at a time. */
function findMissing(grid: Grid, present: Needs): Needs {
  const combinations = [...present.keys()].map((key): string[] => JSON.parse(key));
  const materials = new Set(combinations.flat());
  const known = new Set(combinations.flatMap((corners) => contactsOf(grid, corners)));
  const missing: Needs = new Map();
  for (let front = present; front.size > 0 && missing.size < MOST_COMBINATIONS; ) {
    const next: Needs = new Map();
    for (const [key, need] of [...front].sort((a, b) => b[1] - a[1])) {
      if (next.size >= MOST_COMBINATIONS) break;
      const corners: string[] = JSON.parse(key);
      for (const corner of corners.keys())
        for (const material of materials) {
          const changed = JSON.stringify(corners.with(corner, material));
          if (!present.has(changed) && !missing.has(changed)) add(next, changed, (need * FURTHER) / corners.length);
        }
    }
    for (const [key, need] of next)
      missing.set(
        key,
        contactsOf(grid, JSON.parse(key)).every((contact) => known.has(contact)) ? need : need * UNHEARD_OF,
      );
    front = next;
  }
  return missing;
}

function describe(grid: Grid, corners: string[]): string {
  const count = grid.corners.length;
  const [bottom, top] = [corners.slice(0, count), corners.slice(count)].map((half) => half.join(', '));
  return top ? `${bottom} below and ${top} above` : bottom;
}

/** The combinations of corners that no module has, the most needed first. */
export function suggestCorners(table: Table): Suggestion[] {
  const grid = gridOf(table);
  const count = grid.corners.length;
  const cornered = table.prototypes.flatMap(({ corners, turns, mirrored }, tile) =>
    corners
      ? { corners, poses: turns.map((turn): Pose => ({ turn, mirrored })), weight: table.rules.weights[tile] }
      : [],
  );
  const isFlat = cornered.every(({ corners }) => corners.every((material, at) => material === corners[at % count]));
  const present: Needs = new Map();
  for (const { corners, weight } of cornered)
    add(present, JSON.stringify(isFlat ? corners.slice(0, count) : corners), weight || 1);

  // A new module turns and mirrors as the kit's own do, so one stands for several combinations.
  const poses = [
    ...new Map(cornered.flatMap((each) => each.poses).map((pose) => [JSON.stringify(pose), pose])).values(),
  ];
  const missing = findMissing(grid, present);
  const byModule: Needs = new Map();
  const moduleOf = new Map<string, string>();
  for (const [key, need] of missing) {
    if (!moduleOf.has(key))
      for (const pose of [{ turn: 0 }, ...poses])
        moduleOf.set(JSON.stringify(cornersInPose(grid, JSON.parse(key), pose)), key);
    add(byModule, moduleOf.get(key) as string, need);
  }
  const total = [...byModule.values()].reduce((sum, need) => sum + need, 0);
  return [...byModule]
    .sort((a, b) => b[1] - a[1])
    .slice(0, SHOWN)
    .map(([key, need]) => {
      const [corners, share] = [JSON.parse(key), need / total];
      const message = `Add a module with the corners ${describe(grid, corners)}: it would be ${percent(share)} of what is missed.`;
      return { code: 'missing-corners', sockets: {}, corners, share, message };
    });
}
