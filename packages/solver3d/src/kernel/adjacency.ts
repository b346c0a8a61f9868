import { gridOf } from '../grid/grids.ts';
import { pushTo } from '../model/counts.ts';
import { refuse } from '../model/readers.ts';
import type { Rules } from '../model/rules.ts';
import type { Domains } from './domains.ts';

/** The tiles, by their key. */
function grouped<Key>(keys: Key[]): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (let tile = 0; tile < keys.length; tile++) pushTo(groups, keys[tile], tile);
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
 * From the tiles allowed after each tile through a face: by tile, the domains that may stand after it and before it.
 * Most tiles share their neighbours with many others, so the work goes by sockets and not by pairs.
 */
function bothWays(domains: Domains, lists: number[][], path: string): [after: number[], before: number[]] {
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

/** By face number and tile, the domain of the tiles that may stand at that face. */
export function adjacency(domains: Domains, rules: Rules): number[][] {
  const { faces, forwardFaces, oppositeNumbers } = gridOf(rules);
  const supports: number[][] = [];
  for (const name of forwardFaces) {
    const face = faces.indexOf(name);
    const [after, before] = bothWays(domains, rules.allowed[name], `rules.allowed.${name}`);
    supports[oppositeNumbers[face]] = before;
    // Where a face touches its own like, as on triangles, a pair may be listed from either side.
    supports[face] =
      oppositeNumbers[face] === face ? after.map((domain, tile) => domains.unite(domain, before[tile])) : after;
  }
  return supports;
}
