import { describe, expect, test } from 'vitest';
import { bake } from '#baker';
import { brush, reroll } from '#edit';
import { generate } from '#solver3d';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { brokenDemands } from '../../../packages/solver3d/test/support/demands.ts';
import { tilesOfWorld } from '../../../packages/solver3d/test/support/oracles.ts';

describe.each([
  ['town', '#water'],
  ['dungeon', '#room'],
])('the default %s', async (name, paint) => {
  const table = bake((await openKit(name)).kit);

  function expectWalkable(world) {
    const tiles = tilesOfWorld(table, world);
    const layers = tiles.flatMap((tile, cell) =>
      table.prototypes[tile].walkable?.length ? Math.floor(cell / (world.size[0] * world.size[2])) : [],
    );
    expect(layers.length).toBeGreaterThan(50);
    expect(new Set(layers).size).toBeGreaterThan(1);
    expect(brokenDemands(table, { size: world.size, constraints: [{ type: 'connected' }] }, tiles)).toEqual([]);
  }

  test.each([table.recipe.seed ?? 0, 1, 2, 3, 4])('can be walked from anywhere to anywhere, with seed %i', (seed) => {
    expectWalkable(generate(table, { ...table.recipe, seed }).world);
  });

  test('still can after a stroke and a re-roll', () => {
    const cells = [8, 9, 10, 11].map((x) => [x, 0, 14]);
    const { world } = brush(table, generate(table).world, { module: paint, cells });
    expectWalkable(world);
    expectWalkable(reroll(table, world, { box: { at: [6, 0, 6], size: [8, 8, 8] } }).world);
  });
});
