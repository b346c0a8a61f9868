import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { bake, exportWorld, type Kit, type KitModule, readKit } from '#baker';
import type { Vec3 } from '#model';
import { generate } from '#solver3d';
import { folderFiles } from '../../packages/baker/src/cli/disk.ts';
import { sourcesOf } from '../../packages/baker/src/schema/kit.ts';
import { solved } from '../support/timing.ts';

export const FEATURES = [
  'start-up',
  'load',
  'bake',
  'check',
  'infer',
  'learn',
  'generate',
  'constrain',
  'edit',
  'export',
] as const;

/** In milliseconds, for the features that an interface has. */
export type Timings = Partial<Record<(typeof FEATURES)[number], number>>;

/** The large input has ten times the modules and ten times the cells. */
export const SCALES: Record<string, { copies: number; size: Vec3 }> = {
  small: { copies: 1, size: [32, 4, 32] },
  large: { copies: 10, size: [101, 4, 101] },
};

/** A folder with a `kit`, which has the preset `connected`, and a world of it as `world.json` and `world.glb`. */
export interface Input {
  folder: string;
  description: string;
}

const SOURCE = 'assets/modules/dungeon/kit';

/** The dungeon several times over. Each copy has a file of its own, and is a little lower, so that its outlines differ. */
async function writeKit(folder: string, copies: number, size: Vec3): Promise<void> {
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
  const kit: Kit = JSON.parse(readFileSync(join(SOURCE, 'kit.json'), 'utf8'));
  const modules: Record<string, KitModule> = {};
  mkdirSync(folder, { recursive: true });
  for (let copy = 0; copy < copies; copy++) {
    const document = await io.read(join(SOURCE, 'dungeon.glb'));
    for (const node of document.getRoot().listScenes()[0].listChildren()) node.setScale([1, 1 - 0.02 * copy, 1]);
    await io.write(join(folder, `${copy}.glb`), document);
    for (const [name, module] of Object.entries(structuredClone(kit.modules))) {
      for (const source of sourcesOf(module)) source.model &&= `${copy}.glb`;
      modules[copy > 0 ? `${name} ${copy}` : name] = module;
    }
  }
  const recipe = { size, seed: 1, order: 'scanline' };
  const presets = { connected: { ...recipe, constraints: [{ type: 'connected' }] } };
  writeFileSync(join(folder, 'kit.json'), JSON.stringify({ ...kit, modules, recipe, presets }));
}

export async function makeInput(folder: string, { copies, size }: (typeof SCALES)[string]): Promise<Input> {
  await writeKit(join(folder, 'kit'), copies, size);
  const { kit, models } = await readKit(folderFiles(join(folder, 'kit')));
  const table = bake(kit);
  const { world } = solved(generate(table));
  writeFileSync(join(folder, 'world.json'), JSON.stringify(world));
  writeFileSync(join(folder, 'world.glb'), await exportWorld(table, world, models));
  const description = `${Object.keys(kit.modules).length} modules, ${table.prototypes.length} prototypes, ${size.join('x')}`;
  return { folder, description };
}
