import { beforeAll, describe, test } from 'vitest';
import { bake } from '#baker';
import type { Table } from '#model';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { expectLikeFinite, expectSoundWindows } from '../../../packages/solver3d/test/support/endless.ts';
import { hasShared, sharedPath } from '../../../test/shared.ts';
import { KIT_NAMES } from '../bundled.ts';

const seeds = (count) => [...Array(count).keys()];

describe.each([...KIT_NAMES, ...(hasShared ? [sharedPath('kits/marian-city/city.glb')] : [])])('%s', (kit) => {
  let table: Table;
  beforeAll(async () => {
    table = bake((await openKit(kit)).kit);
  });

  test('goes on for ever', () => expectSoundWindows(table, { ...table.recipe, seed: 5 }, [-1_000_016, -32]));

  // The coral's stalks end only on the sea bed, which an endless world lacks, so they repeat with the motif.
  test.skipIf(kit === 'coral')('looks like a finite world on every seed', () => {
    const height = table.recipe?.size?.[1] ?? 6;
    expectLikeFinite(table, height, [77, ...seeds(height > 1 || table.prototypes.length > 300 ? 3 : 20)]);
  });
});
