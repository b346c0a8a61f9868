import type { Pose } from '../grid/cell-shape.ts';
import { poseCorners } from '../grid/corners.ts';
import type { Face } from '../grid/faces.ts';
import type { Grid } from '../grid/grid.ts';
import { gridOf } from '../grid/grids.ts';
import { cellIndex, cellPlace, isWithin, type Vec3 } from '../grid/places.ts';
import type { LevelAxis } from '../grid/tiling.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Recipe, SpecOf } from '../model/recipe.ts';
import { formatSocket, parseSocket, socketInPose } from '../model/sockets.ts';
import type { Prototype, Table } from '../model/table.ts';
import type { Constraint, TileSet } from '../solver/index.ts';
import type { Definition } from './definition.ts';
import { choice, required } from './fields.ts';

const axisOf = ({ axis }: SpecOf<'symmetry'>): LevelAxis => (axis === 'x' ? 0 : 2);

export const mirrorAxes = ({ constraints = [] }: Recipe): LevelAxis[] => [
  ...new Set(constraints.flatMap((spec) => (spec.type === 'symmetry' ? axisOf(spec) : []))),
];

/** The turn that a module has once the world is reflected, if it is then mirrored too or is its own mirror image. */
const reflectTurn = (grid: Grid, turn: number, axis: LevelAxis): number =>
  grid.compose({ turn }, grid.reflection(axis)).turn;

/** A cell's mirror image; -1 along a jagged side of the map, where that lies outside. */
export function reflectCell({ grid, size }: { grid: Grid; size: Vec3 }, cell: number, axis: LevelAxis): number {
  const at = grid.mirrorPlace(size, cellPlace(size, cell), axis);
  return isWithin(size, at) ? cellIndex(size, ...at) : -1;
}

/** What neighbours can tell of a prototype in a pose. A vertical socket's turn is left out, since its image is not known. */
function outline(grid: Grid, { sockets = {}, walkable = [], corners = [] }: Prototype, pose: Pose): string {
  const describeFace = (face: Face): string => {
    const socket = parseSocket(sockets[face] ?? '');
    const posed = socket && socketInPose(grid, socket, face, { ...pose, turn: 0 });
    const label = posed?.kind === 'vertical' ? posed.id : posed && formatSocket(posed);
    return `${grid.poseFace(face, pose)} ${label} ${walkable.includes(face)}`;
  };
  return [...grid.faces.map(describeFace).sort(), ...poseCorners(grid, corners, pose)].join();
}

/**
 * By tile, the tiles that pass for its mirror image: the module's baked mirror image; failing that, a turn of the
 * module with the reflected sockets; failing that, any module with them.
 */
export function mirrorImages(table: Table, axis: LevelAxis): number[][] {
  const grid = gridOf(table);
  const prototypes = prototypesByTile(table);
  const plain = prototypes.map((prototype) => outline(grid, prototype, { turn: 0 }));
  const tiles = [...prototypes.keys()];
  const images = prototypes.map((own) => {
    const wanted = outline(grid, own, grid.reflection(axis));
    const alike = tiles.filter((tile) => plain[tile] === wanted);
    const kin = alike.filter((tile) => prototypes[tile].module === own.module);
    const exact = kin.filter((tile) => {
      const { mirrored, turns, part } = prototypes[tile];
      return (
        !mirrored !== !own.mirrored &&
        turns.includes(reflectTurn(grid, own.turns[0], axis)) &&
        `${part}` === `${own.part}`
      );
    });
    const isDescribed = own.corners || grid.sides.some((side) => own.sockets?.[side]);
    return [exact, kin].find((found) => found.length > 0) ?? (isDescribed ? alike : []);
  });
  return images.map((found, tile) => found.filter((image) => images[image].includes(tile)));
}

/** The world is its own mirror image along an axis. */
const mirror =
  (images: number[][], axis: LevelAxis): Constraint =>
  (board) => {
    const { lattice } = board;
    const twins = Int32Array.from({ length: board.cellCount }, (_, cell) => reflectCell(lattice, cell, axis));
    const known = new WeakMap<TileSet, TileSet>();
    function imageOf(set: TileSet): TileSet {
      let image = known.get(set);
      if (!image) {
        const tiles = new Set(set.tiles.flatMap((tile) => images[tile]));
        image = board.tiles((tile) => tiles.has(tile));
        known.set(set, image);
      }
      return image;
    }
    const onTheMirror = board.tiles((tile) => images[tile].includes(tile));
    const facingIt = board.grid.faces.map((face) =>
      board.tiles((tile) => images[tile].some((image) => board.allows(tile, face, image))),
    );
    twins.forEach((twin, cell) => {
      if (twin === cell) board.keep(cell, onTheMirror);
      else if (twin >= 0)
        for (const face of board.faces) if (lattice.neighbour(cell, face) === twin) board.keep(cell, facingIt[face]);
    });
    return {
      twin: (cell) => (twins[cell] < 0 ? cell : twins[cell]),
      update: (changed) =>
        changed.find((cell) => twins[cell] >= 0 && !board.keep(twins[cell], imageOf(board.candidates(cell)))),
    };
  };

export const symmetry: Definition<'symmetry'> = {
  title: 'Mirror symmetry',
  fields: { axis: required(choice('Along', ['x', 'z']), 'x') },
  describe: ({ axis }) => `Mirrored along ${axis}`,
  needsRows: () => true,
  build: (_, { table, recipe }) => mirrorAxes(recipe).map((axis) => mirror(mirrorImages(table, axis), axis)),
};
