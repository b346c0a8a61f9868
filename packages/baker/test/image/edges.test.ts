import { describe, expect, test } from 'vitest';
import { mix } from '#model';
import { bake, check, infer } from '../../src/index.ts';
import { opaque, open, png } from './pictures.ts';

const [GRASS, ROAD, WATER] = [0x409060, 0x607080, 0xc08030];
const isMiddle = (at) => at >= 6 && at < 10;
const COLOURS = {
  grass: () => GRASS,
  road: (x) => (isMiddle(x) ? ROAD : GRASS),
  bend: (x, y) => ((isMiddle(x) && y < 10) || (isMiddle(y) && x >= 6) ? ROAD : GRASS),
  shore: (_, y) => (y < 8 ? WATER : GRASS),
  cape: (x, y) => (x < 8 && y < 8 ? WATER : GRASS),
  sea: () => WATER,
};

/** The tiles above, with this much noise on each pixel. */
const tiles = (noise) =>
  Object.fromEntries(
    Object.entries(COLOURS).map(([name, colourAt], seed) => [
      `${name}.png`,
      png(16, 16, (x, y) => opaque(colourAt(x, y) + 0x010101 * (mix(seed, 16 * y + x) % (noise + 1)))),
    ]),
  );

const socketsOf = ({ modules }) =>
  Object.fromEntries(Object.entries(modules).map(([name, { sockets }]) => [name, sockets]));

describe('inferring edges', () => {
  test.each([0, 24])('finds the four edges of a set, with a noise of %i', async (noise) => {
    const { kit } = infer(await open(tiles(noise)));
    const { grass, road, bend, shore, cape, sea } = socketsOf(kit);
    const [land, way, water] = [grass.north, road.north, sea.north];
    expect(bend).toEqual({ north: way, east: way, south: land, west: land });
    expect(shore).toMatchObject({ north: water, south: land, west: cape.west, east: cape.north });
    expect([shore.east, shore.west].sort()).toEqual([expect.stringMatching(/^\d$/), expect.stringMatching(/^\df$/)]);
    expect(
      Object.values(kit.sockets)
        .map(({ kind }) => kind)
        .sort(),
    ).toEqual(['flippable', 'symmetric', 'symmetric', 'symmetric']);
    expect(bake(kit).prototypes).toHaveLength(16);
  });

  test('joins only copies at a strictness of 1', async () => {
    expect(infer(await open(tiles(0)), { strictness: 1 }).sockets).toHaveLength(4);
    expect(infer(await open(tiles(24)), { strictness: 1 }).sockets).toHaveLength(24);
  });

  test('spreads a label that is set, unless asked to start afresh', async () => {
    const opened = await open(tiles(0));
    opened.kit.modules.road.sockets = { north: '70s' };
    expect(socketsOf(infer(opened).kit).bend.east).toBe('70s');
    expect(socketsOf(infer(opened, { fresh: true }).kit).road.north).not.toBe('70s');
  });
});

describe('checking edges', () => {
  test.each([0, 24])('names a side whose pixels belie its socket, and no other, with a noise of %i', async (noise) => {
    const opened = await open(tiles(noise));
    const { kit } = infer(opened);
    const mismatches = () => check(kit, opened.models).findings.filter(({ code }) => code === 'edge-mismatch');
    expect(mismatches()).toEqual([]);
    kit.modules.shore.sockets.north = kit.modules.grass.sockets.north;
    expect(mismatches()).toMatchObject([{ severity: 'warning', module: 'shore', face: 'north' }]);
  });
});
