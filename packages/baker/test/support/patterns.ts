import { readFileSync } from 'node:fs';
import { sharedPath } from '../../../../test/shared.ts';
import { filesOf, learnPatterns, readSamples } from '../../src/index.ts';

/** The settings that Maxim Gumin gives his bitmaps. */
export const GUMIN = {
  cat: { symmetry: 2 },
  circle: { symmetry: 1 },
  dungeon: {},
  flowers: { symmetry: 2, ground: true },
  knot: {},
  lake: {},
  platformer: { symmetry: 2, ground: true },
  rooms: {},
  skyline: { symmetry: 2, ground: true },
  village: { symmetry: 2 },
};

export const guminBitmap = (name) => readFileSync(sharedPath(`samples/${name}.png`));

export async function learnedFrom(pngs, options) {
  const files = new Map(pngs.map((png, index) => [`${index}.png`, png]));
  const { kit, examples } = await readSamples(filesOf(files), [...files.keys()]);
  return learnPatterns(kit, examples, options);
}

export const guminKit = (name, options = {}) =>
  learnedFrom([guminBitmap(name)], { size: 3, periodic: true, ...GUMIN[name], ...options });

/** A grid of values as layers of rows. */
export const layersOf = ([width, height, depth], values) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: depth }, (_, z) =>
      Array.from({ length: width }, (_, x) => values[(y * depth + z) * width + x]),
    ),
  );

const mirrored = (layers) => layers.map((rows) => rows.map((row) => row.toReversed()));
const turned = (layers) => layers.map((rows) => rows[0].map((_, x) => rows.map((row) => row.at(-1 - x))));

/** As it is, mirrored, turned once, that mirrored, and so on. */
export function imagesOf(layers, symmetry) {
  const turns = [layers, turned(layers), turned(turned(layers)), turned(turned(turned(layers)))];
  return turns.flatMap((each) => [each, mirrored(each)]).slice(0, symmetry);
}

/** Every whole patch of some layers, as text. */
export function patchesOf(layers, [width, height, depth], wraps = false) {
  const [X, Y, Z] = [layers[0][0].length, layers.length, layers[0].length];
  const patches = [];
  for (let y = 0; y + height <= Y; y++)
    for (let z = 0; z + (wraps ? 1 : depth) <= Z; z++)
      for (let x = 0; x + (wraps ? 1 : width) <= X; x++) {
        let patch = '';
        for (let dy = 0; dy < height; dy++)
          for (let dz = 0; dz < depth; dz++)
            for (let dx = 0; dx < width; dx++) patch += `${layers[y + dy][(z + dz) % Z][(x + dx) % X]} `;
        patches.push(patch);
      }
  return patches;
}
