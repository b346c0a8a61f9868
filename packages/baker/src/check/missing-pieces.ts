import { EDGE, mateOf, opposite, Random, SIDES, type Side, type Table, TURNS } from '#model';
import type { Suggestion } from './finding.ts';
import { type Neighbours, nameLabel, neighboursOf } from './tiles.ts';

const SAMPLES = 3000;
/** A combination is worth a new module when it ends at least this part of all samples. */
const WORTH = 0.002;
const SHOWN = 3;
/** The way round a cell, from its east neighbour through north, west and south to its south-east one. */
const RING: Side[] = ['north', 'west', 'west', 'south', 'south', 'east', 'east'];

function pick(tiles: number[], weights: number[], random: Random): number | undefined {
  let left = random.fraction() * tiles.reduce((sum, tile) => sum + weights[tile], 0);
  return tiles.find((tile) => {
    left -= weights[tile];
    return left < 0;
  });
}

/** Lays eight tiles that fit each other round an empty cell, and returns the four that touch it. */
function surround(neighbours: Neighbours, weights: number[], all: number[], random: Random): number[] | undefined {
  const ring = [pick(all, weights, random)];
  for (const face of RING) ring.push(pick(neighbours[face][ring[ring.length - 1] ?? -1] ?? [], weights, random));
  const [east, , north, , west, , south, last] = ring;
  if (last === undefined) return undefined;
  const closers = new Set(neighbours.south[east as number]);
  return neighbours.east[south as number].some((tile) => closers.has(tile))
    ? ([east, north, west, south] as number[])
    : undefined;
}

function describe(table: Table, labels: string[]): string {
  const count = (label: string): number => labels.filter((other) => other === label).length;
  const usual = labels.toSorted((a, b) => count(b) - count(a))[0];
  if (count(usual) === SIDES.length) return `${nameLabel(table, usual)} on every side`;
  const parts = SIDES.flatMap((side, at) =>
    count(usual) > 1 && labels[at] === usual ? [] : `${nameLabel(table, labels[at])} ${side}`,
  );
  return [...parts, ...(count(usual) > 1 ? [`${nameLabel(table, usual)} elsewhere`] : [])].join(', ');
}

/** The side sockets that are most often asked of a cell, by neighbours that fit each other, and that no module has. */
export function suggestPieces(table: Table): Suggestion[] {
  const { prototypes, rules } = table;
  const neighbours = neighboursOf(rules);
  const present = new Set(prototypes.map(({ sockets }) => SIDES.map((side) => sockets?.[side]).join()));
  const [random, all] = [new Random(0), [...prototypes.keys()]];
  const deadEnds = new Map<string, number>();
  let total = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const labels = surround(neighbours, rules.weights, all, random)?.map((tile, at) =>
      mateOf(prototypes[tile].sockets?.[opposite(SIDES[at])] ?? EDGE),
    );
    if (!labels?.every(Boolean) || present.has(labels.join())) continue;
    const turned = TURNS.map((turn) => [...labels.slice(turn), ...labels.slice(0, turn)].join());
    // A new module turns, so one stands for all four ways round; but not where the kit's own may not.
    const key = turned.some((each) => present.has(each)) ? turned[0] : turned.sort()[0];
    deadEnds.set(key, (deadEnds.get(key) ?? 0) + 1);
    total++;
  }
  return [...deadEnds]
    .filter(([, count]) => count >= WORTH * SAMPLES)
    .sort((a, b) => b[1] - a[1])
    .slice(0, SHOWN)
    .map(([key, count]) => {
      const labels = key.split(',');
      const sockets = Object.fromEntries(SIDES.map((side, at) => [side, labels[at]]));
      const message = `Add a module with ${describe(table, labels)}: it would fill ${Math.round((100 * count) / total) || 'under 1'}% of the dead ends.`;
      return { code: 'missing-piece', sockets, share: count / total, message };
    });
}
