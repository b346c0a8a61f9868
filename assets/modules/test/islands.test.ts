import { describe, expect, test } from 'vitest';
import { bake, packModels } from '#baker';
import { ORDERS } from '#model';
import { generate } from '#solver3d';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { loadPieces, Walker, WorldObject } from '../../../packages/scene/src/index.ts';
import { CELL, TIER, TURF } from '../islands/style.ts';
import { range } from '../modelling/index.ts';

const { kit, models } = await openKit('islands');
const table = bake(kit);
const pieces = await loadPieces(await packModels(models));

/** The part of the bottom layer that has a tag. */
function shareOf(tag, recipe) {
  const { size, cells, palette } = generate(table, { ...table.recipe, ...recipe }).world;
  const bottom = cells.slice(0, size[0] * size[2]);
  return bottom.filter((entry) => kit.modules[palette[entry].module].tags.includes(tag)).length / bottom.length;
}

test.each(ORDERS)('has both land and open sea in %s order', (order) => {
  for (const seed of range(3)) {
    expect(shareOf('coast', { order, seed })).toBeGreaterThan(0.04);
    expect(shareOf('sea', { order, seed })).toBeGreaterThan(0.3);
  }
});

test('has an island even on a small map', () => {
  expect(range(30).filter((seed) => !shareOf('coast', { size: [12, 4, 12], seed }))).toEqual([]);
});

describe('a walker', () => {
  const [EAST, SOUTH] = [-Math.PI / 2, Math.PI];

  /** Walks so far from a spot in the cell of a pinned module, and says where that ends, from the cell's floor. */
  async function walk(module, layer, [x, z], heading, distance) {
    const pins = [{ at: [5, layer, 5], module, turn: 0, mirrored: false }];
    const world = new WorldObject(table, pieces);
    await world.show(generate(table, { size: [11, 3, 11], order: 'scanline', seed: 1, pins }).world);
    const walker = Object.assign(new Walker(world), { heading, isGrounded: true });
    walker.feet.set(5.5 * CELL + x, layer * TIER + TURF, 5.5 * CELL + z);
    const start = walker.feet.clone();
    for (let tick = 0; tick < 400 && Math.hypot(walker.feet.x - start.x, walker.feet.z - start.z) < distance; tick++)
      walker.move(0.02, { forward: 1 });
    return walker.feet.sub(start);
  }

  test('climbs the stairs to the next terrace', async () => {
    expect((await walk('stair-foot', 0, [-2.8, 1.45], EAST, 4.6)).y).toBeCloseTo(TIER, 0);
  });

  test.each([
    ['stone-bridge', 1, -2.2, 10.3],
    ['rope-bridge-span', 1, -7.5, 15],
    ['jetty', 0, -2.5, 7],
  ])('crosses the %s', async (module, layer, from, distance) => {
    const { y, z } = await walk(module, layer, [0, from], SOUTH, distance);
    expect(z).toBeGreaterThanOrEqual(distance);
    expect(y).toBeGreaterThan(-0.1);
  });
});
