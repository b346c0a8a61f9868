import { readFileSync } from 'node:fs';
import { GRIDS, mateOf, type Table } from '#model';
import { sharedPath } from '../../../../test/shared.ts';
import type { Kit } from '../../src/index.ts';

type Words = Record<string, Record<string, string>>;

/** What lies on each side of the plain modules of the shared packs, by pack. */
export const expectedEdges = (): Record<string, Words> =>
  JSON.parse(readFileSync(sharedPath('kits/expected-edges.json'), 'utf8'));

/** The part of the wanted pairs of sides that a kit's sockets join, and the part of the wrong ones. */
export function edgeScore({ modules }: Kit, words: Words) {
  const sides = Object.entries(words).flatMap(([name, faces]) =>
    GRIDS.box.sides
      .filter((side) => faces[side])
      .map((side) => ({ word: faces[side], label: modules[name]?.sockets?.[side] })),
  );
  const pairs = sides.flatMap((a) =>
    sides.map((b) => ({
      wanted: a.word === b.word,
      joined: typeof a.label === 'string' && mateOf(a.label) === b.label,
    })),
  );
  const part = (wanted: boolean) => {
    const among = pairs.filter((pair) => pair.wanted === wanted);
    return among.filter(({ joined }) => joined).length / Math.max(1, among.length);
  };
  return { found: part(true), wrong: part(false) };
}

/** Every pair of posed modules that a table allows. */
export function allowedPairs({ prototypes, rules }: Table) {
  const poses = prototypes.map(({ module, turns, mirrored, part }) =>
    turns.map((turn) => [module, turn, !!mirrored, part ?? ''].join()),
  );
  const pairs = new Set<string>();
  for (const [face, rows] of Object.entries(rules.allowed))
    for (const [tile, row] of rows.entries())
      for (const a of poses[tile])
        for (const other of row) for (const b of poses[other]) pairs.add(`${a} ${face} ${b}`);
  return pairs;
}

/** The part of an author's pairs that another table allows, and how many it allows for each of the author's. */
export function pairScore(inferred: Table, authored: Table) {
  const [found, wanted] = [allowedPairs(inferred), allowedPairs(authored)];
  return { found: [...wanted].filter((pair) => found.has(pair)).length / wanted.size, ratio: found.size / wanted.size };
}
