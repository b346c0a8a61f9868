import type { Kit } from '#baker';
import { byAxis, type Face, gridOf, mateOf, type Pose, type Prototype, type Table, type Vec3 } from '#model';
import { partAt, type Spot, sizeOf } from '../edits/spots.ts';
import type { Placed } from '../stage/figures.ts';

const FIRST_PART: Vec3 = [0, 0, 0];

/** The tiles that the rules let stand at a face of this one. */
export function allowedTiles(table: Table, tile: number, face: Face): number[] {
  const { allowed } = table.rules;
  const grid = gridOf(table);
  if (grid.forwardFaces.includes(face)) return allowed[face][tile];
  const lists = allowed[grid.opposite(face)];
  // Tiles that allow the same neighbours share one list, so there are few to search.
  const holding = new Set([...new Set(lists)].filter((list) => list.includes(tile)));
  return [...lists.keys()].filter((other) => holding.has(lists[other]));
}

/** One cell of a module in a pose. */
export interface PosedPart extends Pose {
  module: string;
  part?: Vec3;
}

/** A module with one of its parts in the cell at `place`, on a stage whose origin is this point of the grid. */
export function placePart(kit: Kit, posed: PosedPart, place: Vec3, origin: Vec3): Placed {
  const { module, turn, mirrored, part = FIRST_PART } = posed;
  const grid = gridOf(kit);
  const middle = grid.pointOfModule(grid.middleOf(sizeOf(kit.modules[module])), part, place, posed);
  const first = grid.placeOfPart(FIRST_PART, part, place, posed);
  return { module, turn, first, mirrored, at: byAxis((axis) => middle[axis] - origin[axis]) };
}

/** Where a module stands when one of its parts lies before a spot of an unturned module at the origin. */
export function placeAt(kit: Kit, spot: Spot, other: PosedPart): Placed {
  const grid = gridOf(kit);
  const origin = grid.middleOf(sizeOf(kit.modules[spot.module]));
  return placePart(kit, other, grid.step(partAt(kit, spot), spot.face), origin);
}

/** A prototype whose socket meets a spot's, or that a listed pair lets stand there. */
export interface Neighbour extends PosedPart {
  /** Its own faces that touch, one for each of the turns that the prototype stands for. */
  faces: Face[];
}

/** All that fits a spot, exclusions aside, turned as it would stand while the spot's module is unturned. */
export function neighboursOf(kit: Kit, table: Table, spot: Spot): Neighbour[] {
  const grid = gridOf(kit);
  const wanted = partAt(kit, spot);
  const isSubject = ({ module, mirrored, part = FIRST_PART }: Prototype): boolean =>
    module === spot.module && !mirrored && String(part) === String(wanted);
  const tile = table.prototypes.findIndex(isSubject);
  if (tile < 0 || gridOf(table) !== grid) return [];
  const {
    turns: [ownTurn],
    sockets,
  } = table.prototypes[tile];
  const pointing = grid.poseFace(spot.face, { turn: ownTurn });
  const back = grid.opposite(pointing);
  const mate = mateOf(sockets?.[pointing] ?? '');
  const allowed = new Set(allowedTiles(table, tile, pointing));
  return table.prototypes
    .filter((other, index) => allowed.has(index) || (mate !== undefined && other.sockets?.[back] === mate))
    .filter(({ module }) => Object.hasOwn(kit.modules, module))
    .map(({ module, turns, mirrored, part }) => ({
      module,
      mirrored,
      part,
      turn: grid.wrapTurn(turns[0] - ownTurn),
      faces: [...new Set(turns.map((turn) => grid.ownFace(back, { turn, mirrored })))],
    }));
}
