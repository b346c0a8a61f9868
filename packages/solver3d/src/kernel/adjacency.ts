import { refuse } from '../model/readers.ts';
import type { Domains } from './domains.ts';

/** The tiles, by their key. */
function grouped<Key>(keys: Key[]): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (let tile = 0; tile < keys.length; tile++) groups.get(keys[tile])?.push(tile) ?? groups.set(keys[tile], [tile]);
  return groups;
}

/** By tile, a domain that is worked out once for all the tiles with the same key. */
export function byGroup(keys: unknown[], domainOf: (tiles: number[]) => number): number[] {
  const domains = keys.map(() => 0);
  for (const tiles of grouped(keys).values()) {
    const domain = domainOf(tiles);
    for (const tile of tiles) domains[tile] = domain;
  }
  return domains;
}

/**
 * From the tiles allowed after each tile along an axis: by tile, the domains that may stand after it and before it.
 * Most tiles share their neighbours with many others, so the work goes by sockets and not by pairs.
 */
export function adjacency(domains: Domains, lists: number[][], path: string): [after: number[], before: number[]] {
  const after = byGroup(lists, ([tile]) => {
    const list = lists[tile];
    if (!Array.isArray(list) || list.some((other) => other >>> 0 !== other || other >= lists.length))
      refuse(`${path}[${tile}]`, 'a list of tiles', list);
    return domains.of(list);
  });
  const owners = grouped(after);
  const listedIn = lists.map((): number[] => []);
  for (const domain of owners.keys()) for (const tile of domains.tiles(domain)) listedIn[tile].push(domain);
  const before = byGroup(listedIn.map(String), ([tile]) =>
    domains.of(([] as number[]).concat(...listedIn[tile].map((domain) => owners.get(domain) as number[]))),
  );
  return [after, before];
}
