import { byKey, EDGE, type Face, type Grid, gridOf, mateOf, Random, type Table, type Vec3 } from '#model';
import type { Suggestion } from './finding.ts';
import { neighboursOf } from './neighbours.ts';
import { nameLabel, percent } from './tiles.ts';

const SAMPLES = 3000;
/** A combination is worth a new module when it ends at least this part of all samples. */
const WORTH = 0.002;
const SHOWN = 3;

/** A cell that touches the empty one, if only at a corner, with the earlier ones that it has a face on. */
interface RingCell {
  at: Vec3;
  earlier: { index: number; face: Face }[];
}

const CENTRE: Vec3 = [0, 0, 0];

/** The cells round the centre, each beside the one before it. */
function ringOf(grid: Grid): RingCell[] {
  const isNear = (a: Vec3, b: Vec3): boolean => Math.hypot(a[0] - b[0], a[2] - b[2]) < 1e-6;
  const touches = (at: Vec3): boolean =>
    grid.floorOf(at).some((point) => grid.floorOf(CENTRE).some((own) => isNear(point, own)));
  const ring: RingCell[] = [];
  const isNew = (at: Vec3): boolean => ![CENTRE, ...ring.map((cell) => cell.at)].some((other) => isNear(at, other));
  const after = (from: Vec3): Vec3 | undefined =>
    grid.sides.map((side) => grid.step(from, side)).find((at) => isNew(at) && touches(at));
  for (let at = after(CENTRE); at; at = after(at)) {
    const here = at;
    const earlier = ring.flatMap((cell, index) =>
      grid.sides.filter((face) => isNear(grid.step(cell.at, face), here)).map((face) => ({ index, face })),
    );
    ring.push({ at, earlier });
  }
  return ring;
}

/** Lays tiles that fit each other round an empty cell, by weight. It may get stuck, and then gives nothing. */
function layRing(ring: RingCell[], { rules }: Table, random: Random): number[] | undefined {
  const [{ weights }, neighbours] = [rules, neighboursOf(rules)];
  const laid: number[] = [];
  for (const { earlier } of ring) {
    const [row = [...weights.keys()], ...others] = earlier.map(({ index, face }) => neighbours[face][laid[index]]);
    const fitting = others
      .map((other) => new Set(other))
      .reduce((tiles, other) => tiles.filter((tile) => other.has(tile)), row);
    let left = random.fraction() * fitting.reduce((sum, tile) => sum + weights[tile], 0);
    const tile = fitting.find((each) => {
      left -= weights[each];
      return left < 0;
    });
    if (tile === undefined) return undefined;
    laid.push(tile);
  }
  return laid;
}

function describe(table: Table, labels: string[]): string {
  const count = (label: string): number => labels.filter((other) => other === label).length;
  const usual = labels.toSorted((a, b) => count(b) - count(a))[0];
  if (count(usual) === labels.length) return `${nameLabel(table, usual)} on every side`;
  const parts = gridOf(table).sides.flatMap((side, at) =>
    count(usual) > 1 && labels[at] === usual ? [] : `${nameLabel(table, labels[at])} ${side}`,
  );
  return [...parts, ...(count(usual) > 1 ? [`${nameLabel(table, usual)} elsewhere`] : [])].join(', ');
}

/** The side sockets that are most often asked of a cell, by neighbours that fit each other, and that no module has. */
export function suggestPieces(table: Table): Suggestion[] {
  const { prototypes } = table;
  const grid = gridOf(table);
  const { sides } = grid;
  const [ring, random] = [ringOf(grid), new Random(0)];
  const touching = sides.map((side) => ring.findIndex(({ at }) => String(at) === String(grid.step(CENTRE, side))));
  const present = new Set(prototypes.map(({ sockets }) => sides.map((side) => sockets?.[side]).join()));
  const deadEnds = new Map<string, number>();
  let total = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const laid = layRing(ring, table, random);
    const labels =
      laid && sides.map((side, at) => mateOf(prototypes[laid[touching[at]]].sockets?.[grid.opposite(side)] ?? EDGE));
    if (!labels?.every(Boolean) || present.has(labels.join())) continue;
    const turned = grid.turns.map((turn) => [...labels.slice(turn), ...labels.slice(0, turn)].join());
    // A new module turns, so one stands for every way round; but not where the kit's own may not.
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
      const sockets = byKey(sides, (side) => labels[sides.indexOf(side)]);
      const message = `Add a module with ${describe(table, labels)}: it would fill ${percent(count / total)} of the dead ends.`;
      return { code: 'missing-piece', sockets, share: count / total, message };
    });
}
