import { Accessor, getBounds, type Node } from '@gltf-transform/core';
import { byAxis, InputError, type Vec3 } from '#model';
import { type Kit, ONE_CELL } from '../kit/kit.ts';

const ADVICE = 'Export it without quantising, or with each mesh on a child of its module (gltfpack -kn -ke does that).';

/** Whether a quantiser has folded its own shift into the node's translation, which is otherwise only its place. */
export const hasFoldedShift = (node: Node): boolean =>
  node.getScale().some((factor) => factor !== 1) &&
  (node.getMesh()?.listPrimitives() ?? []).some(
    (primitive) => primitive.getAttribute('POSITION')?.getComponentType() !== Accessor.ComponentType.FLOAT,
  );

/**
 * The quantiser's part of such a node's translation. The file does not say, so the node is taken to stand on whole
 * cells. A mesh that just fills its cell shows whether that is so: if not, the file is refused.
 */
export function foldedShift(
  node: Node,
  { cellSize, pivot }: Kit,
  size: Vec3 = ONE_CELL,
  file: string,
  warn: (message: string) => void,
): Vec3 {
  const { min, max } = getBounds(node);
  const why = `${file}: quantising has mixed each module's place on the table with its place in its cell`;
  return byAxis((axis) => {
    const [cell, box] = [cellSize[axis], cellSize[axis] * size[axis]];
    const centred = (min[axis] + max[axis] - (axis === 1 && pivot === 'bottom' ? box : 0)) / 2;
    const place = Math.round(centred / cell) * cell;
    const fillsCell = Math.abs(max[axis] - min[axis] - box) < cell / 1000;
    if (!fillsCell) warn(`${why}, so modules were taken to stand on whole cells. If any looks out of place: ${ADVICE}`);
    else if (Math.abs(centred - place) > cell / 5)
      throw new InputError(`${why}, and "${node.getName()}" does not stand on whole cells. ${ADVICE}`);
    return node.getWorldTranslation()[axis] - place;
  });
}
