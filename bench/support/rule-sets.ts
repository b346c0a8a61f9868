import { readdirSync, readFileSync } from 'node:fs';
import { bake } from '#baker';
import { Random, type Rules, type Table } from '#model';
import { openKit } from '../../packages/baker/src/cli/open-kit.ts';
import { hasShared, sharedPath } from '../../test/shared.ts';

export type RuleSet = [name: string, rules: Rules];

/** A tile as the words on its faces: east, west, top, bottom, south, north. Equal words meet. */
type Tile = { faces: unknown[]; weight?: number };

function rulesOf(tiles: Tile[], isFlat = false): Rules {
  const meeting = (face: number): number[][] => {
    const byWord = new Map<string, number[]>();
    for (const [tile, { faces }] of tiles.entries())
      byWord.set(`${faces[face + 1]}`, [...(byWord.get(`${faces[face + 1]}`) ?? []), tile]);
    return tiles.map(({ faces }) => byWord.get(`${faces[face]}`) ?? []);
  };
  const allowed = { east: meeting(0), top: isFlat ? tiles.map(() => []) : meeting(2), south: meeting(4) };
  return { weights: tiles.map(({ weight = 1 }) => weight), allowed };
}

/** Every list of this length of digits below `base`. */
const words = (base: number, length: number): number[][] =>
  Array.from({ length: base ** length }, (_, word) =>
    Array.from({ length }, (_, place) => Math.floor(word / base ** place) % base),
  );

/** Corners are numbered by their bits: east, top, south. */
const byCorners = (corners: number[], weight = 1): Tile => ({
  faces: [1, 2, 4].flatMap((bit) => [bit, 0].map((side) => corners.filter((_, corner) => (corner & bit) === side))),
  weight,
});

function some<T>(items: T[], part: number): T[] {
  const random = new Random(1);
  return items.filter(() => random.fraction() < part);
}

export function generatedSets(): RuleSet[] {
  const ends = (faces: number[]): number => faces.filter(Boolean).length;
  const slopes = words(9, 4).filter((heights) => Math.max(...heights) - Math.min(...heights) <= 1);
  const supported = words(3, 8).filter((solids) =>
    solids.every((solid, corner) => !(corner & 2) || !solid || solid === solids[corner - 2]),
  );
  return [
    [
      'pipes',
      rulesOf(
        words(2, 6).flatMap((faces) =>
          [0, 2, 3].includes(ends(faces)) ? { faces, weight: ends(faces) ? 1 : 40 } : [],
        ),
      ),
    ],
    [
      'slopes',
      rulesOf(
        slopes.map(([a, b, c, d]) => byCorners([a, b, a, b, c, d, c, d])),
        true,
      ),
    ],
    [
      'sparse edges',
      rulesOf(
        some(words(4, 4), 0.3).map(([a, b, c, d]) => ({ faces: [a, b, 0, 0, c, d] })),
        true,
      ),
    ],
    [
      'two-colour blocks',
      rulesOf(
        supported.filter((solids) => new Set(solids.filter(Boolean)).size < 2).map((solids) => byCorners(solids)),
      ),
    ],
  ];
}

export const bundledTable = async (name: string): Promise<Table> => bake((await openKit(name)).kit);

/** The native solver knows no `between`, so both go without. */
export const bundledSets = (...names: string[]): Promise<RuleSet[]> =>
  Promise.all(
    names.map(async (name): Promise<RuleSet> => [name, { ...(await bundledTable(name)).rules, between: undefined }]),
  );

export const sharedSets = (): RuleSet[] =>
  (hasShared ? readdirSync(sharedPath('rules')) : []).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(sharedPath(`rules/${file}`), 'utf8')),
  ]);

export const isFlat = ({ allowed }: Rules): boolean => allowed.top.every((tiles) => tiles.length === 0);

/** The size that the yardstick uses. */
export const usualSize = (rules: Rules): [number, number, number] =>
  isFlat(rules) ? [256, 1, 256] : rules.weights.length > 256 ? [32, 8, 32] : [64, 8, 64];
