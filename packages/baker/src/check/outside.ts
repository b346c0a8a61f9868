import { FACES, type Table } from '#model';
import { defaultSize } from '#solver3d';
import { boxOf, overhangOf } from '../geometry/faces.ts';
import { pieceMesh } from '../geometry/mesh.ts';
import type { Models } from '../io/gltf/models.ts';
import type { Kit } from '../schema/kit.ts';
import type { Finding } from './finding.ts';

/** Eaves and branches reach less far out of a cell than this; a model with its origin at a corner, further. */
const TOO_FAR = 0.45;
/** Spires and trees may rise further, and on flat maps as far as they like. */
const TOO_HIGH = 1;

/** The meshes that lie far outside their cells. */
export function findOutside(kit: Kit, table: Table, models: Models): Finding[] {
  const headroom = defaultSize(table)[1] > 1 ? TOO_HIGH : Infinity;
  return Object.entries(kit.modules).flatMap(([module, fields]): Finding[] => {
    const mesh = pieceMesh(models, fields);
    if (!mesh) return [];
    const box = boxOf(kit, fields);
    const floats = -overhangOf(mesh, box, 'bottom', kit.cellSize) > box.size[1] / kit.cellSize[1];
    const [worst] = FACES.map((face) => ({ face, cells: overhangOf(mesh, box, face, kit.cellSize) }))
      .filter(({ face, cells }) => cells > (face === 'top' && !floats ? headroom : TOO_FAR))
      .sort((a, b) => b.cells - a.cells);
    if (!worst) return [];
    const message =
      `The mesh of "${module}" reaches ${worst.cells.toFixed(1)} cells past its ${worst.face} face. ` +
      "Check its origin and its size in cells, and the kit's cell size and pivot.";
    return [{ severity: 'warning', code: 'outside-cell', module, face: worst.face, message }];
  });
}
