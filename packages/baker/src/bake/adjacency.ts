import { type Face, InputError, mateOf, opposite, type Rules } from '#model';
import { FILE_LIMITS } from '../schema/limits.ts';
import type { Exclusions } from './exclusions.ts';
import type { Variant } from './variants.ts';

/** Which tiles may stand beside which. Each tile is a group of variants that nothing tells apart. */
export function adjacency(groups: Variant[][], { idOf, banned }: Exclusions): Rules['allowed'] {
  const tiles = groups.map(([first]) => first);
  const tileOf = new Map(groups.flatMap((group, tile) => group.map((variant) => [variant, tile] as const)));
  let pairs = 0;

  function rowsToward(face: Face): number[][] {
    const back = opposite(face);
    const backIds = tiles.map(({ name, ports }) => idOf(name, ports[back].own));
    const showing = new Map<string | undefined, number[]>();
    tiles.forEach(({ ports }, tile) => {
      const { label } = ports[back];
      showing.get(label)?.push(tile) ?? showing.set(label, [tile]);
    });
    const meeting = new Map([...showing].map(([label, row]) => [label && mateOf(label), row]));
    meeting.delete(undefined);
    // Tiles with the same label and the same exclusions share one row.
    const shared = new Map<string, number[]>();
    const isBanned = new Uint8Array(banned.length);
    function without(bans: Set<number>, row: number[]): number[] {
      for (const id of bans) isBanned[id] = 1;
      const kept = row.filter((other) => isBanned[backIds[other]] === 0);
      for (const id of bans) isBanned[id] = 0;
      return kept;
    }
    function rowOf({ name, ports }: Variant): number[] {
      const { own, label, partners } = ports[face];
      const row = meeting.get(label) ?? [];
      const bans = label === undefined ? undefined : banned[idOf(name, own)];
      if (partners) {
        const all = [...new Set([...row, ...[...partners].map((partner) => tileOf.get(partner) as number)])].sort(
          (a, b) => a - b,
        );
        return bans ? without(bans, all) : all;
      }
      if (!bans) return row;
      const key = `${label} ${[...bans]}`;
      if (!shared.has(key)) shared.set(key, without(bans, row));
      return shared.get(key) as number[];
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
  return { east: rowsToward('east'), top: rowsToward('top'), south: rowsToward('south') };
}
