import { type CellFace, cutFaces, heightAbove, outerFaces } from '../geometry/faces.ts';
import { type Mesh, pieceMesh } from '../geometry/mesh.ts';
import { blankProfile } from '../geometry/profile.ts';
import type { Models } from '../io/gltf/models.ts';
import type { Kit } from '../schema/kit.ts';
import { blanksOf } from '../schema/modules.ts';

export interface ModuleFace extends CellFace {
  module: string;
  mesh?: Mesh;
}

/** Every outer face of every module but image tiles. A building that towers over its cell has open air on top. */
export function moduleFaces(kit: Kit, models: Models): ModuleFace[] {
  const entries = Object.entries(kit.modules).filter(([, { image }]) => image === undefined);
  const [air] = blanksOf(kit);
  return entries.flatMap(([name, module]) => {
    const mesh = pieceMesh(models, module);
    const faces = mesh
      ? cutFaces(mesh, kit, module)
      : outerFaces(kit, module, () => blankProfile(module.model === undefined && name !== air));
    return faces.map((face) => ({
      ...face,
      module: name,
      mesh,
      ...(mesh && face.face === 'top' && heightAbove(mesh, face.cell) > 0.45 && { profile: blankProfile(false) }),
    }));
  });
}
