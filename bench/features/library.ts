import { join } from 'node:path';
import { bake, check, exampleOf, exportWorld, infer, learn, readKit, readScene } from '#baker';
import { generate } from '#solver3d';
import { folderFiles } from '../../packages/baker/src/cli/disk.ts';
import { reroll } from '../../packages/solver3d/dist/edit/index.js';
import { milliseconds, solved, timeEach } from '../support/timing.ts';
import { node } from './command.ts';
import type { Input, Timings } from './inputs.ts';

export async function timeLibrary({ folder }: Input): Promise<Timings> {
  const load = (): ReturnType<typeof readKit> => readKit(folderFiles(join(folder, 'kit')));
  const { kit, models } = await load();
  const table = bake(kit);
  const { world } = solved(generate(table));
  const repeated = await timeEach({
    'start-up': () => node('.', '--input-type=module', '--eval', 'import "mortise/baker"; import "mortise/solver3d";'),
    load,
    bake: () => bake(kit),
    async learn() {
      const { standing, size } = await readScene(kit, models, folderFiles(folder), 'world.glb');
      const laid = exampleOf(kit, standing, size);
      learn(laid.kit, [laid.example]);
    },
    generate: () => solved(generate(table)),
    constrain: () => solved(generate(table, table.presets?.connected)),
    edit: () => solved(reroll(table, world, { box: { at: [12, 0, 12], size: [8, 4, 8] } })),
    export: () => exportWorld(table, world, models),
  });
  // What these two measure of a set of models is kept, so each is timed once, on a set of its own.
  const another = await load();
  return {
    ...repeated,
    check: milliseconds(() => check(kit, models)),
    infer: milliseconds(() => infer(another, { fresh: true })),
  };
}
