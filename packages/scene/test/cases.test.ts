import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, it } from 'vitest';
import { isUndrawn } from '#model';
import { generate } from '#solver3d';
import { hasShared, sharedPath } from '../../../test/shared.ts';
import { bake, exportWorld, filesOf, packModels, readKit } from '../../baker/src/index.ts';
import { loadPieces, WorldObject } from '../src/index.ts';
import { pictureOf } from './builders.ts';

// Textures need a browser to load.
const CASES = [
  'hidden-names',
  'mesh-col',
  'morph-weight',
  'points-lines',
  'quantised',
  'restart',
  'skinned',
  'variants',
  'xmp',
  'zero-scale',
];

it.skipIf(!hasShared).each(CASES)('the scene draws of gltf-%s what an engine shows of its export', async (name) => {
  const folder = sharedPath(`cases/gltf-${name}`);
  const files = new Map(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
  const { kit, models } = await readKit(filesOf(files));
  const table = bake(kit);
  const { world } = generate(table, { size: [3, 1, 3], seed: 1 });
  const object = new WorldObject(table, await loadPieces(await packModels(models)));
  await object.show(world);

  const glb = await exportWorld(table, world, models);
  const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(glb).buffer, '');
  for (const node of scene.getObjectsByProperty('isMesh', true))
    if (isUndrawn(node.userData.name ?? '')) node.removeFromParent();
  expect(pictureOf(object)).not.toEqual([]);
  expect(pictureOf(object)).toEqual(pictureOf(scene));
});
