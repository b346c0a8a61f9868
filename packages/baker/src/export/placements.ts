import type { Node } from '@gltf-transform/core';
import { byAxis, InputError, type PaletteEntry, placer, type Table, type Vec3, type World } from '#model';
import { type Models, piecesOf } from '../io/gltf/models.ts';

/** All the places where a world shows the same pieces in the same pose. */
export interface Group {
  entry: PaletteEntry;
  tags: string[];
  /** The module's model first, if it has one, then its props. */
  pieces: Node[];
  positions: Vec3[];
}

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
    const position = world.origin ? byAxis((axis) => placement.position[axis] - corner[axis]) : placement.position;
    const ofEntry = groups[world.cells[cell]];
    const key = names.length === 1 ? names[0] : names.join('\n');
    const group = ofEntry.get(key);
    if (group) group.positions.push(position);
    else ofEntry.set(key, { entry, tags: prototype.tags ?? [], pieces: names.map(pieceNamed), positions: [position] });
  }
  return groups.flatMap((ofEntry) => [...ofEntry.values()]);
}
