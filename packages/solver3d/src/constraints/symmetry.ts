import { cellIndex, cellPlace } from '../grid/places.ts';
import { FACES, type Face, SIDES, type Vec3 } from '../model/faces.ts';
import { AXES, type Recipe } from '../model/recipe.ts';
import { formatSocket, parseSocket } from '../model/sockets.ts';
import type { Prototype, Table } from '../model/table.ts';
import { type Pose, poseFace, poseSocket } from '../model/turns.ts';
import type { Constraint, TileSet } from '../search/constraint.ts';

export const mirrorAxes = ({ constraints = [] }: Recipe): number[] =>
  constraints.flatMap((spec) => (spec.type === 'symmetry' ? AXES.indexOf(spec.axis) : []));

/** The pose that reflects along an axis: 0 is x and 2 is z. */
const reflection = (axis: number): Pose => ({ turn: axis, mirrored: true });

/** The turn that a module has once the world is reflected, if it is then mirrored too or is its own mirror image. */
export const reflectTurn = (turn: number, axis: number): number => (axis - turn) & 3;

export function reflectCell(size: Vec3, cell: number, axis: number): number {
  const at = cellPlace(size, cell);
  at[axis] = size[axis] - 1 - at[axis];
  return cellIndex(size, ...at);
}

/** What neighbours can tell of a prototype in a pose. A vertical socket's turn is left out, since its image is not known. */
function outline({ sockets = {}, walkable = [] }: Prototype, pose: Pose): string {
  const describe = (face: Face): string => {
    const socket = parseSocket(sockets[face] ?? '');
    const label = !socket
      ? ''
      : socket.kind === 'vertical'
        ? socket.id
        : formatSocket(poseSocket(socket, face, { ...pose, turn: 0 }));
    return `${poseFace(face, pose)} ${label} ${walkable.includes(face)}`;
  };
  return FACES.map(describe).sort().join();
}

/**
 * By tile, the tiles that pass for its mirror image: the module's baked mirror image; failing that, a turn of the
 * module with the reflected sockets; failing that, any module with them.
 */
export function mirrorImages({ prototypes }: Table, axis: number): number[][] {
  const plain = prototypes.map((prototype) => outline(prototype, { turn: 0 }));
  const tiles = [...prototypes.keys()];
  const images = prototypes.map((own) => {
    const wanted = outline(own, reflection(axis));
    const alike = tiles.filter((tile) => plain[tile] === wanted);
    const kin = alike.filter((tile) => prototypes[tile].module === own.module);
    const exact = kin.filter((tile) => {
      const { mirrored, turns, part } = prototypes[tile];
      return (
        !mirrored !== !own.mirrored && turns.includes(reflectTurn(own.turns[0], axis)) && `${part}` === `${own.part}`
      );
    });
    return [exact, kin].find((found) => found.length > 0) ?? (SIDES.some((side) => own.sockets?.[side]) ? alike : []);
  });
  return images.map((found, tile) => found.filter((image) => images[image].includes(tile)));
}

/** The world is its own mirror image along an axis. */
export const symmetry =
  (images: number[][], axis: number): Constraint =>
  (board) => {
    const twin = (cell: number): number => reflectCell(board.size, cell, axis);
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
    const besideIt = [0, 1].map((side) =>
      board.tiles((tile) => images[tile].some((image) => board.allows(tile, 2 * axis + side, image))),
    );
    for (let cell = 0; cell < board.cellCount; cell++) {
      if (twin(cell) === cell) board.keep(cell, onTheMirror);
      for (const side of [0, 1])
        if (board.neighbour(cell, 2 * axis + side) === twin(cell)) board.keep(cell, besideIt[side]);
    }
    return {
      twin,
      update: (changed) => changed.find((cell) => !board.keep(twin(cell), imageOf(board.candidates(cell)))),
    };
  };
