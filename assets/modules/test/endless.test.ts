import { test } from 'vitest';
import { bake } from '#baker';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { expectSoundWindows } from '../../../packages/solver3d/test/support/endless.ts';
import { hasShared, sharedPath } from '../../../test/shared.ts';
import { KIT_NAMES } from '../bundled.ts';

async function expectEndless(kit, origin) {
  const table = bake((await openKit(kit)).kit);
  expectSoundWindows(table, { ...table.recipe, seed: 5 }, origin);
}

test.each(KIT_NAMES)('%s goes on for ever', (name) => expectEndless(name, [-1_000_015, -31]));

test.skipIf(!hasShared)('the city goes on for ever', () =>
  expectEndless(sharedPath('kits/marian-city/city.glb'), [-31, 999_953]),
);
