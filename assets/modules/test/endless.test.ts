import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import { bake, filesOf, readKit } from '#baker';
import { expectSoundWindows } from '../../../packages/solver3d/test/support/endless.ts';
import { hasShared, sharedPath } from '../../../test/shared.ts';
import { folderOf, KIT_NAMES } from '../bundled.ts';

async function expectEndless(files, origin) {
  const table = bake((await readKit(filesOf(new Map(files)))).kit);
  expectSoundWindows(table, { ...table.recipe, seed: 5 }, origin);
}

test.each(KIT_NAMES)('%s goes on for ever', (name) => {
  const folder = folderOf(name);
  const files = readdirSync(folder).map((file) => [file, readFileSync(new URL(file, folder))]);
  return expectEndless(files, [-1_000_015, -31]);
});

test.skipIf(!hasShared)('the city goes on for ever', () =>
  expectEndless([['city.glb', readFileSync(sharedPath('kits/marian-city/city.glb'))]], [-31, 999_953]),
);
