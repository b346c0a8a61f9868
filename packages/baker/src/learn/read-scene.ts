import type { Node } from '@gltf-transform/core';
import { byAxis, InputError, posePoint, type Vec3 } from '#model';
import type { Files } from '../io/files/files.ts';
import { hasMesh, readModelFile } from '../io/gltf/model-file.ts';
import type { Models } from '../io/gltf/models.ts';
import type { Kit } from '../schema/kit.ts';
import { boundsOf, type Standing, turnedSize } from './example.ts';
import { type Recognised, recogniser } from './recognise.ts';

/** A module that stands further than this from the grid, in cells, is not on it. */
const SLACK = 0.1;

/** The modules of a glTF scene. */
export interface Scene {
  standing: Standing[];
  /** That of the world that the scene was exported from, or else of the box round its modules. */
  size: Vec3;
  /** What was left out, and why. */
  warnings: string[];
}

/** The lowest corner of a module's cells, in cells that need not be whole. */
function cornerOf(kit: Kit, found: Recognised): Vec3 {
  const size = turnedSize(kit, found);
  const shift = posePoint(kit.modules[found.module].offset ?? [0, 0, 0], found);
  return byAxis(
    (axis) =>
      (found.origin[axis] - shift[axis]) / kit.cellSize[axis] -
      (axis === 1 && kit.pivot === 'bottom' ? 0 : size[axis] / 2),
  );
}

/** Where the grid's lines lie along an axis, as most modules have it: the scene may stand anywhere. */
function phaseOf(places: number[]): number {
  const angles = places.map((place) => 2 * Math.PI * place);
  const sum = (part: (angle: number) => number): number => angles.reduce((total, angle) => total + part(angle), 0);
  return Math.atan2(sum(Math.sin), sum(Math.cos)) / (2 * Math.PI);
}

function listed(path: string, names: string[], what: string): string[] {
  const shown = [...new Set(names)].slice(0, 5).map((name) => `"${name}"`);
  return names.length > 0 ? [`${path}: ${names.length} left out, as ${what}: ${shown.join(', ')}.`] : [];
}

/** Finds a kit's modules in a glTF scene that was assembled from them on a grid. */
export async function readScene(kit: Kit, models: Models, files: Files, path: string): Promise<Scene> {
  const { document, roots } = await readModelFile(files, path, () => {});
  const recognise = recogniser(kit, models);
  const found: Recognised[] = [];
  const unknown: string[] = [];
  const visit = (node: Node): void => {
    const module = recognise(node);
    if (module) return void found.push(module);
    if (node.getMesh()) unknown.push(node.getName());
    node.listChildren().filter(hasMesh).forEach(visit);
  };
  roots.forEach(visit);
  if (found.length === 0)
    throw new InputError(
      `${path}: none of its nodes is a module of the kit. Each must be a node of its own, with the module's mesh or name.`,
    );

  const corners = found.map((each) => cornerOf(kit, each));
  const phase = byAxis((axis) => phaseOf(corners.map((corner) => corner[axis])));
  const standing: Standing[] = [];
  const astray: string[] = [];
  for (const [index, { module, turn, mirrored }] of found.entries()) {
    const exact = byAxis((axis) => corners[index][axis] - phase[axis]);
    const at = byAxis((axis) => Math.round(exact[axis]) + 0);
    if (at.some((place, axis) => !(Math.abs(place - exact[axis]) < SLACK))) astray.push(module);
    else standing.push({ module, turn, ...(mirrored && { mirrored }), at });
  }
  if (standing.length <= astray.length)
    throw new InputError(`${path}: its modules don't stand on a grid of ${kit.cellSize.join(' x ')}.`);

  const { size } = document.getRoot().getDefaultScene()?.getExtras() ?? {};
  const holdsAll = (sizes: unknown[]): boolean =>
    sizes.length === 3 &&
    sizes.every(
      (cells, axis) => Number.isInteger(cells) && standing.every(({ at }) => at[axis] >= 0 && at[axis] < Number(cells)),
    );
  const warnings = [...listed(path, unknown, 'no module of the kit'), ...listed(path, astray, 'off the grid')];
  if (Array.isArray(size) && holdsAll(size)) return { standing, size: size as Vec3, warnings };
  const box = boundsOf(kit, standing);
  const moved = standing.map((each) => ({ ...each, at: byAxis((axis) => each.at[axis] - box.at[axis]) }));
  return { standing: moved, size: box.size, warnings };
}
