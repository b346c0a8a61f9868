import { describe, expect, test } from 'vitest';
import { GRIDS, mix } from '#model';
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

describe('sides that join without being alike', () => {
  const kindsOf = async (contents) => Object.values(infer(await open(contents)).kit.sockets).map(({ kind }) => kind);

  test('patches of earth in many shades are one material', async () => {
    const earth = (seed, x, y) => {
      const shade = 0.4 + (mix(seed, 16 * Math.floor(x / 9) + Math.floor(y / 7)) % 60) / 100;
      return [180, 110, 70].reduce(
        (colour, value, channel) => colour | (Math.round(shade * value) << (8 * channel)),
        0,
      );
    };
    const tile = (seed, isRoad) => png(64, 64, (x, y) => opaque(isRoad(x >> 2, y >> 2) ? GRASS : earth(seed, x, y)));
    const contents = {
      'earth.png': tile(1, () => false),
      'road.png': tile(2, isMiddle),
      'cross.png': tile(3, (x, y) => isMiddle(x) || isMiddle(y)),
    };
    expect(await kindsOf(contents)).toEqual(['symmetric', 'symmetric']);
  });

  test('two flat shades of one hue are not', async () => {
    const contents = {
      'sand.png': png(16, 16, () => opaque(0x4070b0)),
      'mud.png': png(16, 16, () => opaque(0x203858)),
    };
    expect(await kindsOf(contents)).toHaveLength(2);
  });

  test('a road that arrives at a slant meets the straight one that it would run into', async () => {
    const slant = png(16, 16, (x, y) => opaque(isMiddle(x - y - 1) ? ROAD : GRASS));
    const { road, slant: sides } = socketsOf(
      infer(await open({ 'a/road.png': tiles(0)['road.png'], 'a/slant.png': slant })).kit,
    );
    expect([sides.north, sides.east]).toEqual([road.north, road.north]);
  });
});

test.each([GRIDS.hex, GRIDS.triangle])(
  'tiles in the shape of the $name grid are known by it, and get their edges',
  async (grid) => {
    const { min, max } = grid.bounds([1, 1, 1]);
    const [width, height] = [0, 2].map((axis) => Math.round(56 * (max[axis] - min[axis])));
    const tile = (roads) =>
      png(width, height, (x, y) => {
        const point = [
          min[0] + ((x + 0.5) / width) * (max[0] - min[0]),
          0,
          min[2] + ((y + 0.5) / height) * (max[2] - min[2]),
        ];
        if (String(grid.cellAt(point)) !== '0,0,0') return 0;
        const [east, , south] = point.map((value, axis) => value - grid.centre([0, 0, 0])[axis]);
        const isOn = ([nx, , nz]) => east * nx + south * nz > 0 && Math.abs(east * nz - south * nx) < 0.12;
        return opaque(roads.map((side) => grid.normal(side)).some(isOn) ? WATER : GRASS);
      });
    const wet = { grass: [], end: grid.sides.slice(0, 1), bend: grid.sides.slice(1, 3) };
    const opened = await open(
      Object.fromEntries(Object.entries(wet).map(([name, sides]) => [`${name}.png`, tile(sides)])),
    );
    const { kit } = infer(opened);
    expect(kit.grid).toBe(grid.name);
    const [land, river] = [kit.modules.grass, kit.modules.end].map(({ sockets }) => sockets[grid.sides[0]]);
    expect(river).not.toBe(land);
    for (const [name, sides] of Object.entries(wet))
      expect(grid.sides.map((side) => kit.modules[name].sockets[side])).toEqual(
        grid.sides.map((side) => (sides.includes(side) ? river : land)),
      );
    expect(check(kit, opened.models).findings).toEqual([]);
  },
);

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
