import { MathUtils, type mat4, type Node, type vec4 } from '@gltf-transform/core';
import { byAxis, InputError, type PaletteEntry, placer, type Table, type Vec3, type World } from '#model';
import { type Models, piecesOf } from '../gltf/models.ts';

/** All the places where a world shows the same pieces in the same pose. */
export interface Group {
  entry: PaletteEntry;
  tags: string[];
  /** The module's model first, if it has one, then its props. */
  pieces: Node[];
  positions: Vec3[];
}

/** The quaternion of each turn. */
export const ROTATIONS: vec4[] = [
  [0, 0, 0, 1],
  [0, Math.SQRT1_2, 0, Math.SQRT1_2],
  [0, 1, 0, 0],
  [0, -Math.SQRT1_2, 0, Math.SQRT1_2],
];

export const MIRROR = MathUtils.compose([0, 0, 0], ROTATIONS[0], [-1, 1, 1], [] as unknown as mat4);

/** `first`, then `second`. */
export const combine = (first: mat4, second: mat4): mat4 =>
  first.map((_, at) =>
    [0, 1, 2, 3].reduce((sum, step) => sum + second[step * 4 + (at % 4)] * first[at - (at % 4) + step], 0),
  ) as mat4;

/** Where the low corner of a world lies: at the origin, unless it is a window of an endless one. */
export const cornerOf = ({ cellSize = [1, 1, 1] }: Table, { origin = [0, 0, 0] }: World): Vec3 =>
  byAxis((axis) => origin[axis] * cellSize[axis]);

/** Positions are measured from the world's corner, since 32-bit floats are too coarse for places far out. */
export function groupPlacements(table: Table, world: World, models: Models): Group[] {
  const place = placer(table, world, true);
  const corner = cornerOf(table, world);
  const pieces = piecesOf(models);
  const pieceNamed = (name: string): Node => {
    const piece = pieces.get(name);
    if (!piece) throw new InputError(`The models lack the piece "${name}". Bake the table and its models together.`);
    return piece;
  };
  const groups = world.palette.map(() => new Map<string, Group>());
  for (let cell = 0; cell < world.cells.length; cell++) {
    const placement = place(cell, world.cells[cell]);
    if (!placement?.models.length) continue;
    const { entry, prototype, models: names } = placement;
    const position = byAxis((axis) => placement.position[axis] - corner[axis]);
    const [ofEntry, key] = [groups[world.cells[cell]], names.length === 1 ? names[0] : names.join('\n')];
    const group = ofEntry.get(key);
    if (group) group.positions.push(position);
    else ofEntry.set(key, { entry, tags: prototype.tags ?? [], pieces: names.map(pieceNamed), positions: [position] });
  }
  return groups.flatMap((ofEntry) => [...ofEntry.values()]);
}
