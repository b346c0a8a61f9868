import type { Document } from '@gltf-transform/core';
import { byAxis, gridOf, planGridOf, type Table, type World } from '#model';
import type { Stamp } from '../io/gltf/write-glb.ts';

/** An empty node for each mark of a quest, on the middle of its cell's floor. */
export function markNodes(document: Document, table: Table, { marks = [], plan }: World): Stamp[] {
  const grid = gridOf(table);
  const scale = grid.scaleOf(table.cellSize);
  return marks.map(({ kind, id, at }) => {
    const floor = plan ? planGridOf(table, plan).pointOn(at[0], [0.5, at[1], 0.5]) : grid.centre(at).with(1, at[1]);
    const template = document.createNode(id === undefined ? kind : `${kind}_${id}`).setExtras({ mark: kind, id, at });
    return { template, translation: byAxis((axis) => floor[axis] * scale[axis]) };
  });
}
