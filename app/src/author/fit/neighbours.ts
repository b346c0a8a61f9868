import type { Kit } from '#baker';
import {
  byAxis,
  type Face,
  mateOf,
  NORMALS,
  opposite,
  ownFace,
  type Pose,
  type Prototype,
  poseFace,
  posePoint,
  type Table,
  type Vec3,
} from '#model';
import { partAt, type Spot, sizeOf } from '../edits/spots.ts';
import type { Placed } from '../stage/figures.ts';

const FIRST_PART: Vec3 = [0, 0, 0];

/** The tiles that the rules let stand at a face of this one. */
export function allowedTiles({ rules: { allowed } }: Table, tile: number, face: Face): number[] {
  if (face === 'east' || face === 'top' || face === 'south') return allowed[face][tile];
  const lists = allowed[opposite(face) as keyof typeof allowed];
  // Tiles that allow the same neighbours share one list, so there are few to search.
  const holding = new Set([...new Set(lists)].filter((list) => list.includes(tile)));
  return [...lists.keys()].filter((other) => holding.has(lists[other]));
}

/** One cell of a module in a pose. */
export interface PosedPart extends Pose {
  module: string;
  part?: Vec3;
}

/** A module placed so that the middle of one of its parts is `at`. */
export function placePart(kit: Kit, { module, turn, mirrored, part = FIRST_PART }: PosedPart, at: Vec3): Placed {
  const size = sizeOf(kit.modules[module]);
  const fromMiddle = posePoint(
    byAxis((axis) => part[axis] - (size[axis] - 1) / 2),
    { turn, mirrored },
  );
  return { module, turn, mirrored, at: byAxis((axis) => at[axis] - fromMiddle[axis]) };
}

/** Where a module stands when one of its parts lies before a spot of an unturned module at the origin. */
export function placeAt(kit: Kit, { module, face, cell }: Spot, other: PosedPart): Placed {
  const size = sizeOf(kit.modules[module]);
  const part = partAt(size, face, cell);
  return placePart(
    kit,
    other,
    byAxis((axis) => part[axis] - (size[axis] - 1) / 2 + NORMALS[face][axis]),
  );
}

/** A prototype whose socket meets a spot's, or that a listed pair lets stand there. */
export interface Neighbour extends PosedPart {
  /** Its own faces that touch, one for each of the turns that the prototype stands for. */
  faces: Face[];
}

/** All that fits a spot, exclusions aside, turned as it would stand while the spot's module is unturned. */
export function neighboursOf(kit: Kit, table: Table, spot: Spot): Neighbour[] {
  const wanted = partAt(sizeOf(kit.modules[spot.module]), spot.face, spot.cell);
  const isSubject = ({ module, mirrored, part = FIRST_PART }: Prototype): boolean =>
    module === spot.module && !mirrored && String(part) === String(wanted);
  const tile = table.prototypes.findIndex(isSubject);
  if (tile < 0) return [];
  const {
    turns: [ownTurn],
    sockets,
  } = table.prototypes[tile];
  const pointing = poseFace(spot.face, { turn: ownTurn });
  const back = opposite(pointing);
  const mate = mateOf(sockets?.[pointing] ?? '');
  const allowed = new Set(allowedTiles(table, tile, pointing));
  return table.prototypes
    .filter((other, index) => allowed.has(index) || (mate !== undefined && other.sockets?.[back] === mate))
    .filter(({ module }) => Object.hasOwn(kit.modules, module))
    .map(({ module, turns, mirrored, part }) => ({
      module,
      mirrored,
      part,
      turn: (turns[0] - ownTurn) & 3,
      faces: [...new Set(turns.map((turn) => ownFace(back, { turn, mirrored })))],
    }));
}
