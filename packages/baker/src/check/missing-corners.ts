// A combination of corners is needed as often as changing one corner of what stands in a world would ask for it.
import { type Grid, gridOf, type Pose, type Table } from '#model';
import { cornersInPose } from '../schema/parts.ts';
import type { Suggestion } from './finding.ts';
import { percent } from './tiles.ts';

const SHOWN = 64;
/** The search for combinations that are several changes away ends after so many. */
const MOST_COMBINATIONS = 5000;
/** How much less a combination is needed for each further change that it takes. */
const FURTHER = 0.1;
/** The same for one in which two materials lie side by side, or one on the other, as they do in no module. */
const UNHEARD_OF = 0.01;

/** A layer that lacks more than this part of what it has is not meant to be complete. */
const MOST_GAPS = 0.05;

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

/** A combination that the kit has, but not for one layer, although that layer has its bottom and its top in others. */
function findMissingIn(grid: Grid, present: Needs, inLayer: Set<string>): Needs {
  const halvesOf = (key: string): string[] => {
    const corners: string[] = JSON.parse(key);
    return [`bottom ${corners.slice(0, grid.corners.length)}`, `top ${corners.slice(grid.corners.length)}`];
  };
  const halves = new Set([...inLayer].flatMap(halvesOf));
  const gaps = [...present].filter(([key]) => !inLayer.has(key) && halvesOf(key).every((half) => halves.has(half)));
  return new Map(gaps.length <= MOST_GAPS * inLayer.size ? gaps : []);
}

/** A new module turns and mirrors as the kit's own do, so one stands for several combinations. */
function byModule(grid: Grid, missing: Needs, poses: Pose[]): Needs {
  const needs: Needs = new Map();
  const firstOf = new Map<string, string>();
  for (const [key, need] of missing) {
    if (!firstOf.has(key)) {
      const corners = JSON.parse(key);
      for (const pose of [{ turn: 0 }, ...poses]) firstOf.set(JSON.stringify(cornersInPose(grid, corners, pose)), key);
    }
    add(needs, firstOf.get(key) as string, need);
  }
  return needs;
}

/** The combinations of corners that no module has, the most needed first. */
export function suggestCorners(table: Table): Suggestion[] {
  const { prototypes, rules } = table;
  const grid = gridOf(table);
  const count = grid.corners.length;
  const tiles = [...prototypes.keys()].filter((tile) => prototypes[tile].corners);
  const cornersOf = (tile: number): string[] => prototypes[tile].corners ?? [];
  const isFlat = tiles.every((tile) => cornersOf(tile).every((material, at, all) => material === all[at % count]));
  const keyOf = (tile: number): string => JSON.stringify(isFlat ? cornersOf(tile).slice(0, count) : cornersOf(tile));
  const present: Needs = new Map();
  for (const tile of tiles) add(present, keyOf(tile), rules.weights[tile] || 1);
  const allPoses = tiles.flatMap((tile) =>
    prototypes[tile].turns.map((turn) => ({ turn, mirrored: prototypes[tile].mirrored })),
  );
  const poses = [...new Map(allPoses.map((pose) => [JSON.stringify(pose), pose])).values()];

  const layers = { grounded: rules.boundary?.bottom, airborne: rules.between };
  const lacks = [
    { kind: 'module', missing: findMissing(grid, present) },
    ...Object.entries(isFlat ? {} : layers).map(([flag, allowed = tiles]) => ({
      kind: `module that is ${flag},`,
      missing: findMissingIn(grid, present, new Set(allowed.filter((tile) => prototypes[tile].corners).map(keyOf))),
    })),
  ].flatMap(({ kind, missing }) => [...byModule(grid, missing, poses)].map(([key, need]) => ({ kind, key, need })));
  const total = lacks.reduce((sum, { need }) => sum + need, 0);
  return lacks
    .sort((a, b) => b.need - a.need)
    .slice(0, SHOWN)
    .map(({ kind, key, need }) => {
      const [corners, share] = [JSON.parse(key), need / total];
      const message = `Add a ${kind} with the corners ${describe(grid, corners)}: it would be ${percent(share)} of what is missed.`;
      return { code: 'missing-corners', sockets: {}, corners, share, message };
    });
}
