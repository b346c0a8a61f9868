// What the samples that run in Node take as given: a small kit of roads, ponds and towers, and what is made from it.
import { bake, exportWorld, readKit } from '#baker';
import { GRIDS } from '#model';
import { generate, type Recipe, type World } from '#solver3d';
import { blankPicture, writePng } from '../../packages/baker/src/image.ts';
import { all } from '../../packages/baker/test/support/kits.ts';
import { box, filesWith, packFiles, roads, tile } from '../../packages/baker/test/support/packs.ts';

const moduleOf = (name: string, ways: string[], tags: string[]) => ({
  model: `${name}.glb`,
  sockets: {
    ...Object.fromEntries(GRIDS.box.sides.map((side) => [side, ways.includes(side) ? '1s' : '2s'])),
    top: '0s',
  },
  flags: ['grounded', 'roof'],
  walkable: ways,
  tags,
});

/** The kit's files. */
export const contents = {
  ...(await packFiles({
    ...roads(),
    pond: tile('', { ground: 'blue' }),
    tower: [...tile(''), box([-0.1, 0.1], [0.1, 0.9], [-0.1, 0.1])],
  })),
  'kit.json': {
    modules: {
      plain: moduleOf('plain', [], []),
      air: { sockets: all('0s'), flags: ['airborne', 'roof'] },
      pond: moduleOf('pond', [], ['water']),
      tower: moduleOf('tower', [], ['tower']),
      road: moduleOf('straight', ['north', 'south'], ['road']),
      bend: moduleOf('bend', ['north', 'east'], ['road']),
      fork: moduleOf('fork', ['north', 'east', 'south'], ['road']),
      end: moduleOf('end', ['north'], ['road']),
    },
    recipe: { size: [16, 3, 16] },
  },
};

const opened = await readKit(filesWith(contents));
export const kit = opened.kit;
export const models = opened.models;
export const table = bake(kit);
export const recipe: Recipe = { ...table.recipe, seed: 7 };
export const world = generate(table, recipe).world as World;
export const village = await exportWorld(table, world, models);
const PATHS = ['.#.....', '.#.....', '#####..', '.#..#..', '.#..###', '.#.....', '.......'];
const paths = blankPicture(PATHS[0].length, PATHS.length);
paths.pixels.set(Array.from(PATHS.join(''), (pixel) => (pixel === '#' ? 0xffffffff : 0xff000000)));
export const sample = writePng(paths);
export const files = filesWith({ ...contents, 'village.glb': village, 'sample.png': sample });
