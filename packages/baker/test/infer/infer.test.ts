import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { ConeGeometry, PlaneGeometry, SphereGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { GRIDS, mateOf } from '#model';
import { generate } from '#solver3d';
import { bake, check, infer, type Kit, readPack } from '../../src/index.ts';
import { propose } from '../../src/infer/infer.ts';
import { survey } from '../../src/infer/survey.ts';
import { hexagons } from '../support/asset-packs.ts';
import { io } from '../support/models.ts';
import {
  box,
  filesWith,
  modelOf,
  openPack,
  type Part,
  packFiles,
  roads,
  tile,
  WHOLE,
  wall,
  walls,
} from '../support/packs.ts';

const inferred = async (...pack: Parameters<typeof openPack>) => infer(await openPack(...pack));

/** The label on a face that is written as `module.face`. */
function label({ modules }: Kit, spot: string) {
  const [module, face] = spot.split('.');
  return modules[module].sockets?.[face as 'east'] as string;
}

const meet = (kit: Kit, a: string, b: string) => mateOf(label(kit, a)) === label(kit, b);

function modulesIn(kit: Kit, seed = 1) {
  const { world } = generate(bake(kit), { ...kit.recipe, seed });
  return world?.cells.map((entry) => world.palette[entry].module) ?? [];
}

const moved = (models: Record<string, Part[]>, move: (part: Part['geometry'], index: number) => void) => {
  for (const [index, parts] of Object.values(models).entries()) for (const { geometry } of parts) move(geometry, index);
  return models;
};

describe('the grid', () => {
  test('is found at any scale, and with the pivot at the centre', async () => {
    const { kit } = await inferred(moved(walls(), (part) => part.translate(0, -0.5, 0).scale(2.5, 4, 2.5)));
    expect(kit).toMatchObject({ cellSize: [2.5, 4, 2.5], pivot: 'center' });
  });

  test('is as high as the walls, though more of the models are fences', async () => {
    const fence = (sides: string) => [...wall(sides, 0.4), box([-0.3, 0.3], [0, 0.05], [-0.3, 0.3])];
    const panel = (sides: string) => [...wall(sides, 1.5), box([-0.3, 0.3], [0, 0.05], [-0.3, 0.3])];
    const fences = Object.fromEntries(['ew', 'ns', 'ews', 'nesw'].map((sides) => [`fence-${sides}`, fence(sides)]));
    const panels = Object.fromEntries(['ew', 'ews', 'nesw'].map((sides) => [`panel-${sides}`, panel(sides)]));
    expect((await inferred({ ...fences, ...panels })).kit.cellSize).toEqual([1, 1.5, 1]);
  });

  test('is as high as a lone column that another model stands on', async () => {
    const post = (from: number, to: number) => box([-0.2, 0.2], [from, to], [-0.1, 0.1]);
    const { kit, setAside } = await inferred({
      ...roads(),
      column: [...tile(''), post(0.1, 1.3)],
      top: [post(0, 0.5)],
    });
    expect([kit.cellSize, setAside]).toEqual([[1, 1.3, 1], []]);
    expect(modulesIn(kit)).toContain('top');
  });

  test('takes in models whose origin is a corner, even those that fill only part of their cell', async () => {
    const { kit } = await inferred(moved(walls(), (part) => part.translate(0.5, 0, -0.5)));
    expect(kit.modules.end.offset).toEqual([-0.5, 0, 0.5]);
    expect(meet(kit, 'end.east', 'corner.north')).toBe(true);
  });

  test('takes in tiles whose origins all differ', async () => {
    const { kit } = await inferred(moved(roads(), (part, index) => part.translate(1.3 * index, 0, -0.4 * index)));
    expect(kit.modules.bend.offset).toEqual([-2.6, 0, 0.8]);
    expect(meet(kit, 'bend.east', 'straight.north')).toBe(true);
  });

  test('gives a long model several cells, with a socket for each', async () => {
    const long = [
      ...tile('n').map((part) => ({ ...part, geometry: part.geometry.translate(-0.5, 0, 0) })),
      box([0, 1], [0, 0.1], WHOLE, 'green'),
    ];
    const { kit } = await inferred({ ...roads(), long });
    expect(kit.modules.long.size).toEqual([2, 1, 1]);
    expect(kit.modules.long.sockets?.north).toEqual([label(kit, 'end.north'), label(kit, 'plain.north')]);
  });

  test('is not made up for a folder of props', async () => {
    const shape = (index: number) => new SphereGeometry(0.3 + index / 7);
    const models = Object.fromEntries([0, 1, 2, 3].map((index) => [`model${index}`, [{ geometry: shape(index) }]]));
    await expect(inferred(models)).rejects.toThrow('No grid can be found');
  });
});

describe('sorting', () => {
  test('sets aside props, overlays and sample scenes, each with its reason', async () => {
    const { kit, setAside } = await inferred({
      ...roads(),
      lamp: [box([-0.02, 0.02], [0, 0.7], [-0.02, 0.02])],
      rail: [box(WHOLE, [0, 0.08], [0.45, 0.5])],
      sample: [box([-10, 10], [0, 1], [-10, 10])],
    });
    expect(Object.fromEntries(setAside.map(({ module, reason }) => [module, reason.split(':')[0]]))).toEqual({
      lamp: 'a prop',
      rail: 'an overlay',
      sample: 'too large',
    });
    expect(Object.keys(kit.modules).sort()).toEqual(Object.keys(roads()).sort());
  });

  test('goes on past a broken file, and names it', async () => {
    const opened = await readPack(filesWith({ ...(await packFiles(roads())), 'broken.glb': 'glTF?' }));
    expect(opened.warnings).toEqual([expect.stringMatching(/^broken\.glb: .* left out/)]);
    expect(Object.keys(infer(opened).kit.modules)).toHaveLength(5);
  });

  test.each([0, 2])('splits a lone file whose pieces stand %d apart', async (spacing) => {
    const { kit } = infer(await readPack(filesWith({ 'all.glb': await io.writeBinary(modelOf(roads(), spacing)) })));
    expect(kit.modules.bend).toMatchObject({ model: 'all.glb', node: 'bend' });
    expect(meet(kit, 'bend.east', 'end.north')).toBe(true);
  });
});

describe('sockets', () => {
  test.each([
    ['a kerb of 1%', { road: 'green' }],
    ['paint alone', { kerb: 0 }],
  ])('tell road from ground by %s', async (_, options) => {
    const { kit } = await inferred(roads(options));
    expect(meet(kit, 'straight.north', 'bend.east')).toBe(true);
    expect(meet(kit, 'straight.east', 'plain.north')).toBe(true);
    expect(meet(kit, 'straight.north', 'plain.north')).toBe(false);
  });

  test.each<[string, (image: { width: number; height: number; data: Uint8Array }) => Uint8Array]>([
    ['png', encode],
    ['jpeg', (image) => new Uint8Array(jpeg.encode(image, 90).data)],
  ])('tell road from ground by a %s texture on a flat quad', async (format, write) => {
    const quad = (isRoad: (x: number, z: number) => boolean) => {
      const document = modelOf({ quad: [{ geometry: new PlaneGeometry().rotateX(-Math.PI / 2) }] });
      const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
      const places = [...(primitive.getAttribute('POSITION')?.getArray() ?? [])].filter((_, at) => at % 3 !== 1);
      primitive.setAttribute(
        'TEXCOORD_0',
        document
          .createAccessor()
          .setType('VEC2')
          .setArray(new Float32Array(places.map((place) => place + 0.5))),
      );
      const pixels = Array.from({ length: 32 * 32 }, (_, at) =>
        isRoad((at % 32) - 15.5, (at >> 5) - 15.5) ? [60, 60, 60, 255] : [70, 190, 60, 255],
      );
      const image = write({ width: 32, height: 32, data: new Uint8Array(pixels.flat()) });
      primitive
        .getMaterial()
        ?.setBaseColorTexture(document.createTexture().setImage(image).setMimeType(`image/${format}`));
      return io.writeBinary(document);
    };
    const files = {
      'plain.glb': await quad(() => false),
      'straight.glb': await quad((x) => Math.abs(x) < 8),
      'end.glb': await quad((x, z) => Math.abs(z) < 8 && x > 0),
    };
    const { kit } = infer(await readPack(filesWith(files)));
    expect(['end.east', 'end.west', 'plain.east'].map((spot) => meet(kit, 'straight.north', spot))).toEqual([
      true,
      false,
      false,
    ]);
    expect(meet(kit, 'straight.east', 'plain.north')).toBe(true);
  });

  test('join grounds of two colours, unless the kit has a piece between them', async () => {
    const sand = tile('', { ground: 'yellow' });
    expect(meet((await inferred({ ...roads({ kerb: 0 }), sand })).kit, 'sand.east', 'plain.west')).toBe(true);
    const shore = [box([-0.5, 0], [0, 0.1], WHOLE, 'green'), box([0, 0.5], [0, 0.1], WHOLE, 'yellow')];
    const { kit } = await inferred({ plain: tile(''), sand, shore });
    expect(meet(kit, 'sand.east', 'plain.west')).toBe(false);
    expect(meet(kit, 'sand.west', 'shore.east')).toBe(true);
    expect([meet(kit, 'shore.north', 'shore.south'), meet(kit, 'shore.north', 'shore.north')]).toEqual([true, false]);
  });

  test('overlook an awning and a lamp, but not rails', async () => {
    const ground = () => box(WHOLE, [0, 0.1], WHOLE, 'green');
    const { kit } = await inferred({
      ...roads(),
      shop: [ground(), box([-0.3, 0.3], [0.1, 0.9], [-0.3, 0.3]), box([0.3, 0.6], [0.5, 0.55], [-0.3, 0.3])],
      lit: [ground(), box([0.42, 0.5], [0.1, 0.4], [-0.04, 0.04])],
      rails: [ground(), box(WHOLE, [0.1, 0.16], [-0.2, -0.15]), box(WHOLE, [0.1, 0.16], [0.15, 0.2])],
    });
    expect(['shop', 'lit', 'rails'].map((name) => meet(kit, `${name}.east`, 'plain.west'))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('on tops and bottoms meet in just the turns in which the outlines agree', async () => {
    const { kit } = await inferred({ ...walls(), cross: wall('nesw') });
    const { prototypes, rules } = bake(kit);
    const above = (name: string) =>
      rules.allowed.top[prototypes.findIndex(({ module }) => module === name)].map(
        (other) => `${prototypes[other].module} ${prototypes[other].turns}`,
      );
    expect(['straight', 'corner', 'cross'].map(above)).toEqual([['straight 0,2'], ['corner 0'], ['cross 0,1,2,3']]);
  });

  test('are found on hexagons too, in a kit that says it has them', async () => {
    const { hex_grass, hex_road_a, hex_road_b } = hexagons();
    const models = moved({ grass: hex_grass, straight: hex_road_a, bend: hex_road_b }, (part) =>
      part.rotateY(-Math.PI / 6),
    );
    const { kit } = await inferred(models, {}, { grid: 'hex', cellSize: 1 });
    const roadsOf = (name: string) => GRIDS.hex.sides.filter((side) => !meet(kit, `${name}.${side}`, 'grass.east'));
    expect(['grass', 'straight', 'bend'].map(roadsOf)).toEqual([[], ['east', 'west'], ['east', 'northwest']]);
    expect(meet(kit, 'bend.northwest', 'straight.east')).toBe(true);
  });

  test("keep the user's, and lend them to like faces", async () => {
    const straight = { sockets: { north: '7s', east: '?' }, weight: 9 };
    const { kit } = await inferred(roads(), { straight }, { sockets: { 7: { name: 'street' } } });
    expect(kit.modules.straight).toMatchObject(straight);
    expect([label(kit, 'bend.east'), kit.sockets[7].name]).toEqual(['7s', 'street']);
  });

  test('that the user began still get air and a recipe, and a second run changes nothing', async () => {
    const opened = await openPack(walls(), { straight: { sockets: { east: '7s' } } });
    const { kit } = infer(opened);
    expect(modulesIn(kit)).toEqual(expect.arrayContaining(['air', 'straight', 'corner']));
    expect(infer({ ...opened, kit, assumed: [] }).kit).toEqual(kit);
  });

  test('are replaced by fresh ones, and the borders follow', async () => {
    const opened = await openPack(
      roads(),
      { plain: { sockets: { north: '70s' } } },
      { recipe: { size: [4, 1, 4], border: { north: '70s' } } },
    );
    const { kit } = infer(opened, { fresh: true });
    expect(label(kit, 'plain.north')).not.toBe('70s');
    expect(kit.recipe).toEqual({ size: [4, 1, 4], border: { north: label(kit, 'plain.north') } });
  });

  test('follow strictness and verdicts', async () => {
    const measured = survey(await openPack({ ...walls(), stout: [box(WHOLE, [0, 1], [-0.22, 0.22])] }));
    const joins = (options: Parameters<typeof propose>[1]) =>
      meet(propose(measured, options).kit, 'stout.east', 'straight.west');
    const socket = propose(measured).sockets.find(({ upright, shapes }) => upright && shapes.length > 1);
    const [usual, stout] = socket?.shapes.map(({ id }) => id) ?? [];
    expect([joins({}), joins({ strictness: 1 })]).toEqual([true, false]);
    expect(joins({ verdicts: { [usual]: usual, [stout]: stout } })).toBe(false);
    expect(joins({ strictness: 1, verdicts: { [usual]: usual, [stout]: usual } })).toBe(true);
  });
});

describe('the first world', () => {
  test('of roads is mostly ground, with one network that can be walked', async () => {
    const { kit } = await inferred(roads());
    const modules = [1, 2, 3].flatMap((seed) => modulesIn(kit, seed));
    const share = modules.filter((name) => name === 'plain').length / modules.length;
    expect(share).toBeGreaterThan(0.5);
    expect(share).toBeLessThan(0.85);
    expect([kit.modules.bend.walkable, kit.modules.plain.walkable]).toEqual([['east', 'north'], undefined]);
  });

  test('of walls has air between them, and a doorway is its way through', async () => {
    const door = [
      box([-0.5, -0.3], [0, 1], [-0.2, 0.2]),
      box([0.3, 0.5], [0, 1], [-0.2, 0.2]),
      box([-0.3, 0.3], [0.8, 1], [-0.2, 0.2]),
    ];
    const opened = await openPack({ ...walls(), door });
    const { kit } = infer(opened);
    expect(modulesIn(kit)).toEqual(expect.arrayContaining(['air', 'straight', 'corner']));
    expect([kit.modules.door.walkable, kit.modules.straight.walkable]).toEqual([['north', 'south'], undefined]);
    expect(check(kit, opened.models).findings).toEqual([]);
  });

  test('of closed blocks and roofs has buildings with air round them', async () => {
    const cube = (colour: string) => [box(WHOLE, [0, 1], WHOLE, colour)];
    const roof = [{ geometry: new ConeGeometry(Math.SQRT1_2, 0.5, 4).rotateY(Math.PI / 4).translate(0, 0.25, 0) }];
    const { kit } = await inferred({ brick: cube('red'), stone: cube('grey'), roof });
    const { world } = generate(bake(kit));
    const layer = (y: number) => {
      const area = (world?.size[0] ?? 0) * (world?.size[2] ?? 0);
      return modulesIn(kit, 0).slice(y * area, (y + 1) * area);
    };
    expect(layer(0)).toEqual(expect.arrayContaining(['air', 'brick']));
    expect(layer(1)).toContain('roof');
    expect(layer(1).filter((name, cell) => name !== 'air' && !['brick', 'stone'].includes(layer(0)[cell]))).toEqual([]);
    expect(GRIDS.box.sides.map((side) => label(kit, `brick.${side}`))).toEqual(
      GRIDS.box.sides.map(() => label(kit, 'stone.east')),
    );
  });

  test('of closed blocks and tiles has the blocks on the ground, and no roof there', async () => {
    const roof = [{ geometry: new ConeGeometry(Math.SQRT1_2, 0.5, 4).rotateY(Math.PI / 4).translate(0, 0.25, 0) }];
    const cube = (colour: string) => [box(WHOLE, [0, 1], WHOLE, colour)];
    const { kit } = await inferred({ ...roads(), brick: cube('red'), stone: cube('grey'), roof });
    const [width, , depth] = kit.recipe?.size ?? [];
    const ground = new Set([1, 2, 3].flatMap((seed) => modulesIn(kit, seed).slice(0, width * depth)));
    expect(ground).toEqual(new Set([...Object.keys(roads()), 'brick', 'stone']));
  });

  test('of walls along the edges of their cells has rooms', async () => {
    const [north, west] = [() => box(WHOLE, [0, 1], [-0.5, -0.4]), () => box([-0.5, -0.4], [0, 1], WHOLE)];
    const { kit } = await inferred({
      floor: tile(''),
      side: [...tile(''), north()],
      corner: [...tile(''), north(), west()],
    });
    expect(new Set(modulesIn(kit))).toEqual(new Set(['floor', 'side', 'corner']));
  });

  describe('of storeys', () => {
    const slab = () => box(WHOLE, [0, 0.1], WHOLE, 'green');
    const house = () => {
      const parts = Object.entries({ straight: 'ew', corner: 'ne', fork: 'ews' }).flatMap(([name, sides]) => [
        [`${name}-foot`, [slab(), ...wall(sides)]],
        [`${name}-storey`, wall(sides)],
        [`${name}-top`, wall(sides, 0.25)],
      ]);
      return { ...Object.fromEntries(parts), lawn: [slab()] };
    };

    test('has bare ground all round its buildings, and shows every piece of them', async () => {
      const { kit } = await inferred(house());
      const [width, , depth] = kit.recipe?.size ?? [];
      const worlds = [1, 2, 3, 4].map((seed) => modulesIn(kit, seed));
      const isRim = (cell: number) =>
        [0, width - 1].includes(cell % width) || [0, depth - 1].includes(Math.floor(cell / width) % depth);
      expect(new Set(worlds.flatMap((cells) => cells.filter((_, cell) => isRim(cell))))).toEqual(
        new Set(['lawn', 'air']),
      );
      expect(worlds.flat()).toEqual(expect.arrayContaining(Object.keys(house())));
      const ground = worlds.flatMap((cells) => cells.slice(0, width * depth));
      const open = ground.filter((name) => name === 'lawn').length / ground.length;
      expect(Math.abs(open - 0.45)).toBeLessThan(0.15);
    });

    test("keeps the user's weights, and holds down what floats by the recipe", async () => {
      const bridge = [box(WHOLE, [0.5, 0.6], [-0.1, 0.1])];
      const { kit } = await inferred({ ...house(), bridge }, { bridge: { weight: 5 } });
      expect([kit.modules.bridge.weight, kit.recipe?.weights]).toEqual([5, { bridge: 0.01 }]);
    });
  });
});
