import { type Face, isSide } from '#model';
import type { Models } from '../io/gltf/models.ts';
import { isImageKit, type Kit } from '../schema/kit.ts';
import { poseProfile, shapeGap } from './compare.ts';
import { cutFaces } from './faces.ts';
import { pieceMesh } from './mesh.ts';
import { edgesOf, reversed, unlikeness } from './strips.ts';

/** Outlines this near each other, in cells, look the same. */
const ALIKE = 0.01;

/** Whether a model's outline at a side is its own mirror image, or at a top or bottom is the same in every turn. */
export function looksSymmetric(kit: Kit, models: Models, name: string, face: Face, cell = 0): boolean {
  if (isImageKit(kit))
    return edgesOf(kit, models)
      .filter((edge) => edge.module === name && edge.face === face && edge.index === cell)
      .every((edge) => unlikeness(edge, reversed(edge)) <= 1);
  const module = kit.modules[name];
  const mesh = pieceMesh(models, module);
  const cut = mesh && cutFaces(mesh, kit, module).find((each) => each.face === face && each.index === cell);
  if (!cut) return true;
  const posed = poseProfile(cut.profile, isSide(face) ? { turn: 0, mirrored: true } : { turn: 1 });
  return shapeGap(cut.profile, posed) < ALIKE;
}
