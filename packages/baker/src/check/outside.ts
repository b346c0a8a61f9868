import { byAxis, gridOf, SIDES_BY_AXIS, type Table } from '#model';
import { defaultSize } from '#solver3d';
import { pieceMesh } from '../geometry/mesh.ts';
import type { Models } from '../io/gltf/models.ts';
import { isAssembled, type Kit, ONE_CELL } from '../schema/kit.ts';
import { pivotOf } from '../schema/parts.ts';
import type { Finding } from './finding.ts';

/** Eaves and branches reach less far out of a cell than this; a model with its origin at a corner, further. */
const TOO_FAR = 0.45;
/** Spires and trees may rise further, and on flat maps as far as they like. */
const TOO_HIGH = 1;

/** The meshes that lie far outside their cells. */
export function findOutside(kit: Kit, table: Table, models: Models): Finding[] {
  const grid = gridOf(kit);
  const scale = grid.scaleOf(kit.cellSize);
  const headroom = defaultSize(table)[1] > 1 ? TOO_HIGH : Infinity;
  return Object.entries(kit.modules).flatMap(([module, fields]): Finding[] => {
    const mesh = pieceMesh(models, fields);
    if (!mesh || isAssembled(fields)) return [];
    const { size = ONE_CELL, offset = [0, 0, 0] } = fields;
    const pivot = pivotOf(kit, size);
    const [min, max] = [mesh.min, mesh.max].map((point) =>
      byAxis((axis) => pivot[axis] + (point[axis] + offset[axis]) / scale[axis]),
    );
    const room = grid.bounds(size);
    const floats = min[1] > room.max[1];
    const [worst] = SIDES_BY_AXIS.flatMap(([before, after], axis) => [
      { side: after, cells: max[axis] - room.max[axis] },
      { side: before, cells: room.min[axis] - min[axis] },
    ])
      .filter(({ side, cells }) => cells > (side === 'top' && !floats ? headroom : TOO_FAR))
      .sort((a, b) => b.cells - a.cells);
    if (!worst) return [];
    const face = grid.faces.find((each) => each === worst.side);
    const message =
      `The mesh of "${module}" reaches ${worst.cells.toFixed(1)} cells past its ${worst.side} ${face ? 'face' : 'end'}. ` +
      "Check its origin and its size in cells, and the kit's cell size and pivot.";
    return [{ severity: 'warning', code: 'outside-cell', module, face, message }];
  });
}
