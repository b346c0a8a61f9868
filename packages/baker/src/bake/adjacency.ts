import { type Face, InputError, mateOf, opposite, type Rules } from '#model';
import { FILE_LIMITS } from '../kit/limits.ts';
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
    const meeting = new Map<string | undefined, number[]>();
    for (const [tile, { ports }] of tiles.entries()) {
      const { label } = ports[back];
      const mate = label && mateOf(label);
      if (mate) meeting.get(mate)?.push(tile) ?? meeting.set(mate, [tile]);
    }
    return tiles.map(
      ({
        name,
        ports: {
          [face]: { own, label, partners },
        },
      }) => {
        // Tiles with the same label and nothing more to say share one row.
        let row = meeting.get(label) ?? [];
        if (partners)
          row = [...new Set([...row, ...[...partners].map((partner) => tileOf.get(partner) as number)])].sort(
            (a, b) => a - b,
          );
        const bans = label && banned[idOf(name, own)];
        if (bans) row = row.filter((other) => !bans.has(backIds[other]));
        pairs += row.length;
        if (pairs > FILE_LIMITS.pairs)
          throw new InputError(
            `The kit allows more than ${FILE_LIMITS.pairs.toLocaleString('en')} pairs of prototypes, which is the limit.`,
          );
        return row;
      },
    );
  }
  return { east: rowsToward('east'), top: rowsToward('top'), south: rowsToward('south') };
}
