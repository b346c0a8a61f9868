import { tilesOfWorld } from '../../../packages/solver3d/test/support/oracles.ts';

/** By `point level`, the material at each corner of a world on a plan. Throws where two cells disagree about one. */
export function materialsOnPlan(table, world) {
  const { quads } = world.plan;
  const materials = new Map();
  for (const [cell, tile] of tilesOfWorld(table, world).entries())
    for (const [corner, material] of table.prototypes[tile].corners.entries()) {
      const key = `${quads[cell % quads.length][corner % 4]} ${Math.floor(cell / quads.length) + (corner >> 2)}`;
      if ((materials.get(key) ?? material) !== material) throw new Error(`Two materials meet at the corner ${key}.`);
      materials.set(key, material);
    }
  return materials;
}
