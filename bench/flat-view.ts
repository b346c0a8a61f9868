// What the 2D view's main thread pays for a 512x512 countryside on a 1920x1080 screen, short of handing over the pixels.
import { readFileSync } from 'node:fs';
import { bake, filesOf, readKit } from '#baker';
import { generate } from '#solver3d';
import { Mosaic } from '../app/src/flat/mosaic.ts';
import { blankPicture, picturesOf } from '../packages/baker/src/image.ts';
import { medianMilliseconds, rounded, solved } from './support/timing.ts';

const files = ['kit.json', 'countryside.png'].map(
  (name) => [name, readFileSync(`assets/modules/countryside/kit/${name}`)] as const,
);
const { kit, models } = await readKit(filesOf(new Map(files)));
const table = bake(kit);
const { world } = solved(generate(table, { ...table.recipe, size: [512, 1, 512] }));
const mosaic = new Mosaic(table, picturesOf(models), () => {});
const changes = { cells: Uint32Array.from(world.cells.keys()), values: Int32Array.from(world.cells) };
const taking = medianMilliseconds(() => {
  mosaic.begin(world);
  mosaic.apply(changes);
}, 3);
console.log(`Taking in all ${world.cells.length} cells, which the app does in slices: ${rounded(taking)} ms`);

const screen = blankPicture(1920, 1080);
const frame = (left: number, side: number): void => mosaic.paint(screen, { left, top: 0, scale: [side, side] }, false);
console.table(
  [2, 4, 16, 64, 256].map((side) => ({
    'tile px': side,
    'pan ms': rounded(medianMilliseconds((step) => frame(-step, side))),
    'zoom ms': rounded(medianMilliseconds((step) => frame(0, side + (step % 2)))),
  })),
);
