import { InputError } from '../errors.ts';
import { cellsAtCorner, endsOfColumn } from '../grid/corners.ts';
import type { Lattice } from '../grid/lattice.ts';
import { cellPlace, type Vec3 } from '../grid/places.ts';
import { checkMaterials } from '../model/materials.ts';
import { hashPlace } from '../model/random.ts';
import { object, oneOf, text, triple } from '../model/readers.ts';
import type { Attempt, LocalSolver } from './local-solver.ts';
import type { Materials } from './materials.ts';
import { columnsAround, FARTHEST_REACH, REACHES, withMirrorImages } from './reach.ts';
import type { Edit } from './refusal.ts';

/** A block of a material, which fills the space round one corner of the grid. */
export interface Block {
  /** The cell that has the corner on its floor. It may lie one past the map's east, south or top. */
  at: Vec3;
  /** Which of that cell's corners, by name. By default the first: the north-western one of a box. */
  corner?: string;
  /** Left out, the block that stands there is removed. */
  material?: string;
}

/** By cell, the indices that one corner of the grid has among its own. */
type Meeting = Map<number, number[]>;

/** Attempts that put a material at a corner: at first with every other corner as it is, and then as the kit needs. */
function* placing(
  local: LocalSolver,
  materials: Materials,
  meeting: Meeting,
  material: string,
  seed: number,
  isExact: boolean,
): Generator<Attempt> {
  const { recipe, solver, tiles } = local;
  const cells = withMirrorImages(solver.lattice, recipe, [...meeting.keys()]);
  const images = new Set(cells.filter((cell) => !meeting.has(cell)));
  const tilesFor = (cell: number): number[] | undefined => {
    const indices = meeting.get(cell) ?? [];
    if (!isExact) return indices.length > 0 ? materials.tilesWith(indices, material) : undefined;
    const corners = materials.cornersOf(tiles[cell])?.map((old, index) => (indices.includes(index) ? material : old));
    return corners && !images.has(cell) ? materials.tilesOf(corners) : undefined;
  };
  for (const reach of [undefined, ...REACHES]) {
    const open = reach === undefined ? cells : columnsAround(solver.lattice, cells, reach);
    const only = new Map<number, number[]>();
    for (const cell of open) {
      const some = tilesFor(cell);
      if (some) only.set(cell, some);
    }
    yield { cells: open, seed, only };
  }
}

/** The cells round the corner re-form, and others only where their sockets demand it. */
export function building(typed: Block, materials: Materials, lattice: Lattice): Edit {
  const names = lattice.grid.corners;
  const {
    at,
    corner = names[0],
    material,
  } = object({ at: triple(), corner: oneOf(names), material: text }, 'at')(typed, 'block') as Block;
  checkMaterials(materials.table, material === undefined ? [] : [material], 'Building');
  const meeting: Meeting = new Map();
  for (const [cell, index] of cellsAtCorner(lattice, at, names.indexOf(corner))) {
    const indices = materials.isFlat ? endsOfColumn(lattice.grid, index) : [index];
    meeting.set(cell, [...(meeting.get(cell) ?? []), ...indices]);
  }
  if (meeting.size === 0)
    throw new InputError(`The corner ${at.join(', ')} lies outside the grid of ${lattice.size.join('x')}.`);
  return {
    *attempts(local) {
      const seed = hashPlace(local.recipe.seed, ...at);
      for (const isExact of [true, false])
        for (const each of material === undefined ? materials.empty : [material])
          yield* placing(local, materials, meeting, each, seed, isExact);
    },
    at: cellPlace(lattice.size, [...meeting.keys()][0]),
    failed: material === undefined ? 'That block cannot be removed' : `A block of "${material}" cannot be built there`,
    otherwise: () => `the kit has no pieces for that shape that join it to the world within ${FARTHEST_REACH} cells`,
  };
}
