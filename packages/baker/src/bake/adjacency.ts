import { byKey, type Face, type Grid, InputError, type Rules } from '#model';
import { FILE_LIMITS } from '../schema/limits.ts';
import type { Exclusions } from './exclusions.ts';
import { meetingThrough } from './meeting.ts';
import type { Variant } from './variants.ts';

/** Which tiles may stand beside which. Each tile is a group of variants that nothing tells apart. */
export function adjacency(grid: Grid, groups: Variant[][], { idOf, banned }: Exclusions): Rules['allowed'] {
  const tiles = groups.map(([first]) => first);
  const tileOf = new Map(groups.flatMap((group, tile) => group.map((variant) => [variant, tile] as const)));
  let pairs = 0;

  function rowsToward(face: Face): number[][] {
    const meeting = meetingThrough(grid, face, tiles);
    const backIds = tiles.map(({ name, ports }) => idOf(name, ports[grid.opposite(face)].own));
    const isBanned = new Uint8Array(banned.length);
    function without(bans: Set<number>, row: number[]): number[] {
      for (const id of bans) isBanned[id] = 1;
      const kept = row.filter((other) => isBanned[backIds[other]] === 0);
      for (const id of bans) isBanned[id] = 0;
      return kept;
    }
    // Tiles that meet the same others and have the same exclusions share one row.
    const shared = new Map<number[], Map<string, number[]>>();
    function rowOf(variant: Variant): number[] {
      const { own, label, partners } = variant.ports[face];
      const row = meeting(variant);
      const bans = label === undefined ? undefined : banned[idOf(variant.name, own)];
      if (partners) {
        const listed = [...partners].map((partner) => tileOf.get(partner) as number);
        const all = [...new Set([...row, ...listed])].sort((a, b) => a - b);
        return bans ? without(bans, all) : all;
      }
      if (!bans) return row;
      const [byBans, key] = [shared.get(row) ?? new Map<string, number[]>(), [...bans].join()];
      if (!byBans.has(key)) shared.set(row, byBans.set(key, without(bans, row)));
      return byBans.get(key) as number[];
    }
    return tiles.map((tile) => {
      const row = rowOf(tile);
      pairs += row.length;
      if (pairs > FILE_LIMITS.pairs)
        throw new InputError(
          `The kit allows more than ${FILE_LIMITS.pairs.toLocaleString('en')} pairs of prototypes, which is the limit.`,
        );
      return row;
    });
  }
  return byKey(grid.forwardFaces, rowsToward);
}
