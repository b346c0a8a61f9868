import { GRIDS, type GridName, isSide, Random, type Rules } from '../../src/model/index.ts';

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

/** Pieces of up to 3x3 cells with colours on their edges, and too few single tiles to fill every hole between them. */
export function jigsaw(): Rules {
  const random = new Random(1);
  const colour = (): number => (random.fraction() < 0.4 ? 0 : random.below(3));
  const piece = (id: number, width: number, depth: number, weight: number): Tile[] =>
    Array.from({ length: width * depth }, (_, part) => {
      const [x, z] = [part % width, Math.floor(part / width)];
      const along = (at: number, length: number, other: number): unknown[] =>
        [at + 1, at].map((seam) => (seam % length > 0 ? `${id} ${seam} ${other}` : colour()));
      return { faces: [...along(x, width, z), 0, 0, ...along(z, depth, x)], weight };
    });
  const pieces = Array.from({ length: 74 }, (_, id) =>
    id < 60 ? piece(id, 1 + random.below(3), 1 + random.below(3), 5) : piece(id, 1, 1, 0.3),
  );
  return rulesOf([...pieces.flat(), { faces: [0, 0, 0, 0, 0, 0], weight: 0.3 }], true);
}

/**
 * Pipes with no ends, no empty cell and no level bend, which may leave the map only through its floor. A loose end can
 * be moved but not removed, so repairs alone get nowhere.
 */
export function closedPipes(): Rules {
  const tiles = words(2, 6).filter(([east, west, top, bottom, south, north]) => {
    const isLevelBend = (east || west) && (south || north);
    return east + west + top + bottom + south + north === 2 && !isLevelBend;
  });
  const closed = (face: number): number[] => [...tiles.keys()].filter((tile) => !tiles[tile][face]);
  // Each of four modules weighs 1, shared among its turns.
  const weightOf = ([, , top, bottom]: number[]): number => (top && bottom ? 1 : top || bottom ? 1 / 4 : 1 / 2);
  return {
    ...rulesOf(tiles.map((faces) => ({ faces, weight: weightOf(faces) }))),
    boundary: { east: closed(0), west: closed(1), top: closed(2), south: closed(4), north: closed(5) },
  };
}

/** Flat rules for any grid: every way to give each side one of two colours, which must match. */
export function twoColours(name: GridName): Rules {
  const grid = GRIDS[name];
  const tiles = words(2, grid.sides.length).map(
    (colours) => new Map(grid.sides.map((side, at) => [side as string, colours[at]])),
  );
  const allowed = grid.forwardFaces.map((face) => [
    face,
    tiles.map((own) =>
      [...tiles.keys()].filter((other) => isSide(face) && tiles[other].get(grid.opposite(face)) === own.get(face)),
    ),
  ]);
  return { grid: name, weights: tiles.map(() => 1), allowed: Object.fromEntries(allowed) };
}

/** The same rules with so many variants of every tile. */
export function withVariants({ grid, weights, allowed, boundary = {}, between }: Rules, length: number): Rules {
  const variants = (tiles: number[]): number[] =>
    tiles.flatMap((tile) => Array.from({ length }, (_, variant) => tile * length + variant));
  const repeated = <T>(items: T[]): T[] => items.flatMap((item) => Array<T>(length).fill(item));
  return {
    grid,
    weights: repeated(weights),
    allowed: Object.fromEntries(Object.entries(allowed).map(([face, lists]) => [face, repeated(lists.map(variants))])),
    boundary: Object.fromEntries(Object.entries(boundary).map(([face, tiles]) => [face, tiles && variants(tiles)])),
    between: between && variants(between),
  };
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
    ['jigsaw', jigsaw()],
    ['jigsaw, three variants', withVariants(jigsaw(), 3)],
  ];
}
