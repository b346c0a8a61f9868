import { boxOf, type CellFace, cutFaces, outerFaces, overhangOf } from '../geometry/faces.ts';
import { type Mesh, pieceMesh } from '../geometry/mesh.ts';
import { blankProfile } from '../geometry/profile.ts';
import type { Models } from '../gltf/models.ts';
import type { Kit } from '../kit/kit.ts';

export interface ModuleFace extends CellFace {
  module: string;
  mesh?: Mesh;
}

/** Every outer face of every module but image tiles. A building that towers over its cell has open air on top. */
export function moduleFaces(kit: Kit, models: Models): ModuleFace[] {
  const entries = Object.entries(kit.modules).filter(([, { image }]) => image === undefined);
  const unseen = entries.filter(([, module]) => !pieceMesh(models, module));
  // One module with no mesh is the air. Any other can only stand for the unseen inside of things.
  const air = kit.blank ?? (unseen.find(([, { flags }]) => flags?.includes('roof')) ?? unseen[0])?.[0];
  return entries.flatMap(([name, module]) => {
    const mesh = pieceMesh(models, module);
    const faces = mesh ? cutFaces(mesh, kit, module) : outerFaces(kit, module, () => blankProfile(name !== air));
    const towers = mesh && overhangOf(mesh, boxOf(kit, module), 'top', kit.cellSize) > 0.45;
    return faces.map((face) => ({
      ...face,
      module: name,
      mesh,
      ...(towers && face.face === 'top' && { profile: blankProfile(false) }),
    }));
  });
}
