import { expect, test } from 'vitest';
import { bake } from '#baker';
import { blankPicture } from '#image';
import { cellIndex, GRIDS, isWithin, type Vec3 } from '#model';
import { streamWorld } from '#scene';
import { generate } from '#solver3d';
import { kitOf } from '../../packages/baker/test/support/kits.ts';
import { Mosaic } from '../src/flat/mosaic.ts';

const SIZE: Vec3 = [7, 1, 6];
const COLOURS = { red: 0xff0000ff, green: 0xff00ff00, blue: 0xffff0000 };
/** In pixels. Tiles overlap a little, so nearer than this to a side a pixel may be either cell's. */
const SLACK = 2.5;

test.each(Object.values(GRIDS))(
  'a 2D map on the $name grid shows each cell in its place, with no gaps',
  async (grid) => {
    const sockets = Object.fromEntries(grid.sides.map((side) => [side, '0s']));
    const modules = Object.fromEntries(Object.keys(COLOURS).map((name) => [name, { model: name, sockets }]));
    const table = { ...bake(kitOf(modules, { grid: grid.name })), tileSize: [16, 16] as [number, number] };
    const pictures = Object.entries(COLOURS).map(([name, colour]) => {
      const picture = blankPicture(16, 16);
      picture.pixels.fill(colour);
      return [name, picture] as const;
    });
    const { world } = generate(table, { size: SIZE });
    const mosaic = new Mosaic(table, new Map(pictures), () => {});
    await streamWorld(world, mosaic);

    for (const scale of [9.3, 20, 27.7]) {
      const screen = blankPicture(160, 140);
      mosaic.paint(screen, { left: -11, top: 5, scale: [scale, scale] }, false);
      const colourAt = (x: number, y: number) => {
        const at = grid.cellAt([(x + 11) / scale, 0, (y - 5) / scale]);
        return isWithin(SIZE, at) ? COLOURS[world.palette[world.cells[cellIndex(SIZE, ...at)]].module] : 0;
      };
      const steps = [-SLACK, -SLACK / 2, 0, SLACK / 2, SLACK];
      const wrong = [...screen.pixels.entries()].filter(([index, pixel]) => {
        const [x, y] = [(index % screen.width) + 0.5, Math.floor(index / screen.width) + 0.5];
        return !steps.some((east) => steps.some((south) => colourAt(x + east, y + south) === pixel));
      });
      expect(wrong).toEqual([]);
    }
  },
);
