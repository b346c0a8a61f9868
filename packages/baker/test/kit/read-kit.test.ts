import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { generate } from '#solver3d';
import { bake, exportKit, exportWorld, filesOfZip, readKit, readWorld, writeKit } from '../../src/index.ts';
import { sceneOf, shapesOf } from '../support/inspect.ts';
import { all } from '../support/kits.ts';
import { bytesOf, type Contents, documentOf, glbOf, io, type NodeSpec, open, sockets } from '../support/models.ts';

const wall: NodeSpec = { name: 'Wall', mesh: 1, extras: { ...sockets(), weight: 2, tags: 'stone' } };
const [wallGlb, plainGlb] = await Promise.all([glbOf([wall]), glbOf([{ mesh: 1 }])]);
const namesOf = async (contents: Contents, entry?: string) => Object.keys((await open(contents, entry)).kit.modules);
const shapes = async (...specs: NodeSpec[]) => shapesOf((await open({ 'a.glb': await glbOf(specs) })).models);

describe('extras', () => {
  test('are read as Blender writes them', async () => {
    const extras = {
      socket_north: ' 1S ',
      Socket_East: 3,
      socket_bottom: -1,
      socket_top: '',
      flags: 'Grounded,  INSIDE',
      walkable: 'North east',
      tags: 'a, b c',
      weight: '0.5',
      mirror: 1,
      exclude_north: 'Old wall:East, Air',
      turns: '0 2',
      offset: [0, 0.5, 0],
    };
    const glb = await glbOf(
      [
        { name: 'Old wall', mesh: 1, extras },
        { name: 'Air', extras: { socket_north: '1s, 2s', size: '2x1x3' } },
      ],
      { cell_size: '2', pivot: 'Center' },
    );
    const { kit, assumed } = await open({ 'a.glb': glb });
    expect(kit).toMatchObject({
      cellSize: [2, 2, 2],
      pivot: 'center',
      sockets: { 1: { kind: 'symmetric' }, 3: { kind: 'flippable' } },
    });
    expect(assumed).toEqual([]);
    expect(kit.modules).toEqual({
      'Old wall': {
        model: 'a.glb',
        node: 'Old wall',
        sockets: { north: '1s', east: '3', bottom: '?' },
        flags: ['grounded', 'inside'],
        walkable: ['north', 'east'],
        tags: ['a', 'b', 'c'],
        weight: 0.5,
        mirror: true,
        exclude: { north: ['Old wall:East', 'Air'] },
        turns: [0, 2],
        offset: [0, 0.5, 0],
      },
      Air: { sockets: { north: ['1s', '2s'] }, size: [2, 1, 3] },
    });
  });

  test('may be spelt with other separators', async () => {
    const extras = { socketNorth: '1s', 'Socket South': '1s', 'exclude-north': 'Wall' };
    const { kit, warnings } = await open({ 'a.glb': await glbOf([{ name: 'Wall', extras }], { cellSize: 3 }) });
    expect([kit.modules, kit.cellSize, warnings]).toEqual([
      { Wall: { sockets: { north: '1s', south: '1s' }, exclude: { north: ['Wall'] } } },
      [3, 3, 3],
      [],
    ]);
  });

  test('get a warning when they are misspelt or on the mesh, but not when they are the user’s own', async () => {
    const own = { height: 2, note: '', socketType: 'hinge' };
    const document = documentOf(
      [
        { name: 'A', extras: { ...sockets(), ...own, wieght: 2, flag: 'roof' } },
        { name: 'B', extras: { ...sockets(), wieght: 2, excludes_top: 'A' } },
        { name: 'C', extras: { sockets_north: '1s', sockit_east: '1s', flag: 1 } },
        { name: 'D', mesh: 1, extras: { alternativ_of: 'A' } },
      ],
      { cel_size: 2 },
    );
    document.getRoot().listMeshes()[0].setExtras(sockets());
    expect((await open({ 'a.glb': await io.writeBinary(document) })).warnings).toEqual([
      'a.glb, scene: "cel_size" means nothing here. Did you mean "cell_size"?',
      'a.glb, node "A" and 1 more: "wieght" means nothing here. Did you mean "weight"?',
      'a.glb, node "A": "flag" means nothing here. Did you mean "flags"?',
      'a.glb, node "B": "excludes_top" means nothing here. Did you mean "exclude_top"?',
      'a.glb, node "C": "sockets_north" means nothing here. Did you mean "socket_north"?',
      'a.glb, node "C": "sockit_east" means nothing here. Did you mean "socket_east"?',
      'a.glb, node "D": "alternativ_of" means nothing here. Did you mean "alternative_of"?',
      expect.stringMatching(/^a\.glb, node "D": its sockets are on its mesh/),
    ]);
  });

  test('give alternatives and props, which are no part of the module’s own piece', async () => {
    const lamp: NodeSpec = { name: 'Lamp', mesh: 0.5, at: [0, 1, 0], extras: { chance: 0.2 } };
    const specs: NodeSpec[] = [
      { ...wall, at: [9, 0, 0], children: [lamp] },
      { name: 'Ruin', mesh: 2, at: [5, 0, 0], extras: { alternative_of: 'Wall', weight: 3 } },
    ];
    const { table, models } = await open({ 'a.glb': await glbOf(specs) });
    expect(table.prototypes).toMatchObject([
      { alternatives: [{ model: 'a.glb#Ruin', weight: 3 }], props: [{ model: 'a.glb#Lamp', chance: 0.2 }] },
    ]);
    expect(await shapesOf(models)).toEqual([
      ...(await shapes({ mesh: 1 })),
      ...(await shapes({ mesh: 2 })),
      ...(await shapes(lamp)),
    ]);
  });

  test.each([
    [{ socket_east: 'road' }, /^a\.glb, module "Wall", east face: "road" is not a socket label/],
    [{ socket_up: '1s' }, /^a\.glb, module "Wall", sockets, up: expected one of east, west/],
    [{ socket_nort: '1s' }, /^a\.glb, module "Wall", sockets, nort: expected one of .*north/],
    [{ exclude_top: 'Roof' }, /^a\.glb, module "Wall", top face: The exclusion "Roof"/],
    [{ flags: 'grounded flying' }, /^a\.glb, module "Wall", flags.*"flying"/],
    [{ weight: '0,5' }, /^a\.glb, module "Wall", weight: expected a number, 0 or more, but found "0,5"/],
    [{ weight: -1 }, /weight: expected a number, 0 or more/],
    [{ mirror: 'maybe' }, /mirror: expected true, false, 1 or 0/],
  ])('%j is refused by name', async (extras, message) =>
    expect(open({ 'a.glb': await glbOf([{ ...wall, extras: { ...sockets(), ...extras } }]) })).rejects.toThrow(message),
  );
});

describe('nodes', () => {
  test('lose their own and their parents’ place, and keep turn, scale and mirroring', async () => {
    const rotation: NodeSpec['rotation'] = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
    const child: NodeSpec = { mesh: 0.5, at: [0, 0.5, 0] };
    const nested = await shapes({
      at: [7, 1, 2],
      scale: [2, 1, -1],
      children: [{ ...wall, at: [3, 0, 0], rotation, children: [child] }],
    });
    expect(nested).toEqual(await shapes({ scale: [2, 1, -1], children: [{ mesh: 1, rotation, children: [child] }] }));
  });

  test('count once when they are copies, and apart when they only share a name', async () => {
    const specs = [
      { ...wall, name: 'Wall.001', at: [4, 0, 0] } as NodeSpec,
      wall,
      wall,
      { ...wall, mesh: 2 },
      { ...wall, name: 'Tower.001' },
      { ...wall, name: '', mesh: 3 },
    ];
    expect(await namesOf({ 'a.glb': await glbOf(specs) })).toEqual(['Wall', 'Wall.003', 'Tower.001', 'a']);
  });

  test('are found in every scene', async () => {
    const document = documentOf([wall, { ...wall, name: 'Door' }]);
    const [first] = document.getRoot().listScenes();
    const door = first.listChildren()[1];
    first.removeChild(door);
    document.createScene().addChild(door).addChild(first.listChildren()[0]);
    expect(await namesOf({ 'a.glb': await io.writeBinary(document) })).toEqual(['Wall', 'Door']);
  });

  test('of the default scene alone are the module, in a file without sockets', async () => {
    const document = documentOf([{ mesh: 2 }, { mesh: 1 }]);
    const [preview] = document.getRoot().listScenes();
    const [, own] = preview.listChildren();
    document.getRoot().setDefaultScene(document.createScene().addChild(own));
    const { models } = await open({ 'a.glb': await io.writeBinary(document) });
    expect(await shapesOf(models)).toEqual(await shapes({ mesh: 1 }));
  });
});

describe('folders', () => {
  test('name a file without sockets after itself', async () => {
    const paths = [
      'wall.gltf.glb',
      'Café 100% 壁.GLB',
      'a/door.glb',
      'b/door.glb',
      '__MACOSX/._wall.glb',
      '.git/x.glb',
      'notes.txt',
    ];
    const { kit, warnings, assumed } = await open(Object.fromEntries(paths.map((path) => [path, plainGlb])));
    expect(Object.keys(kit.modules)).toEqual(['Café 100% 壁', 'door', 'b/door', 'wall']);
    expect(warnings).toEqual(['b/door.glb: another module is named "door", so this one is "b/door".']);
    expect(assumed).toEqual(['cellSize', 'pivot']);
  });

  test.each(['', 'My kit/', 'outer/inner/', 'Windows\\'])('come out of a zip with the top folder "%s"', async (top) => {
    const kit = bytesOf({ modules: { w: { model: 'models/wall.glb' } } });
    const zip = zipSync({
      [`${top}kit.json`]: kit,
      [`${top}models/wall.glb`]: wallGlb,
      '__MACOSX/._kit.json': bytesOf('junk'),
    });
    expect((await readKit(await filesOfZip(zip, '../kits/a.zip'))).kit.modules.w).toMatchObject({
      model: 'models/wall.glb',
      weight: 2,
    });
  });

  test.each([
    ['macOS', Buffer.from('Café 壁'.normalize('NFD')), 'Café 壁'],
    ['Windows', Buffer.from('Caf\x82 \xa4', 'latin1'), 'Café ñ'],
  ])('come out of a zip with their accents, as %s writes them', async (_, bytes, name) => {
    const placeholder = 'x'.repeat(bytes.length);
    const zip = Buffer.from(zipSync({ [`${placeholder}.glb`]: plainGlb, 'Tür.glb': plainGlb })).toString('latin1');
    const files = await filesOfZip(Buffer.from(zip.replaceAll(placeholder, bytes.toString('latin1')), 'latin1'));
    expect(Object.keys((await readKit(files)).kit.modules)).toEqual([name, 'Tür']);
  });

  test.each<[Contents, RegExp]>([
    [{ 'notes.txt': '' }, /There is no kit here/],
    [{ 'a/kit.json': {}, 'b/kit.json': {} }, /several kits here \(a\/kit.json, b\/kit.json\)/],
    [{ 'a.glb': wallGlb, 'a.kit.json': {}, 'b.glb': plainGlb }, /a.kit.json holds the edits of one model/],
  ])('that are unclear are refused: %#', (contents, message) => expect(open(contents)).rejects.toThrow(message));

  test('whose files disagree on the cell size are refused, unless kit.json settles it', async () => {
    const contents = {
      'a.glb': await glbOf([wall], { cell_size: 1 }),
      'b.glb': await glbOf([{ mesh: 1 }], { cell_size: 2 }),
    };
    await expect(open(contents)).rejects.toThrow(/a.glb gives cell_size as 1,1,1, but b.glb as 2,2,2/);
    expect((await open({ ...contents, 'kit.json': { cellSize: 4 } })).kit.cellSize).toEqual([4, 4, 4]);
  });
});

describe('kit.json', () => {
  test('warns of misspelt keys, and not of the user’s own', async () => {
    const a = { sockets: all(), wieght: 3, flag: 'inside', Walkable: 'north', note: '', height: 2, tags: [], tag: 1 };
    expect((await open({ 'kit.json': { cell_size: 2, author: 'me', modules: { a } } })).warnings).toEqual([
      'kit.json: "cell_size" means nothing here. Did you mean "cellSize"?',
      'kit.json, module "a": "wieght" means nothing here. Did you mean "weight"?',
      'kit.json, module "a": "flag" means nothing here. Did you mean "flags"?',
      'kit.json, module "a": "Walkable" means nothing here. Did you mean "walkable"?',
    ]);
  });

  test('is named when it is some other JSON file', () =>
    expect(open({ 'recipe.json': { seed: 1 } }, 'recipe.json')).rejects.toThrow(/^recipe\.json is no kit/));

  test('is not taken for sprite rules when a module is named "left"', async () =>
    expect(await namesOf({ 'a.json': { modules: { left: { sockets: all() } } } }, 'a.json')).toEqual(['left']));

  test('is the list, and wins over extras field by field', async () => {
    const modules = { w: { model: 'wall.glb', weight: 5, sockets: { north: '2s' } }, air: { sockets: all() } };
    const { kit } = await open({ 'wall.glb': wallGlb, 'other.glb': plainGlb, 'kit.json': { modules } });
    expect(kit.modules).toEqual({
      w: { model: 'wall.glb', node: 'Wall', weight: 5, tags: ['stone'], sockets: { ...all(), north: '2s' } },
      air: modules.air,
    });
  });

  test.each([undefined, 'wall.glb', 'wall.kit.json'])('beside a lone model is read from entry %s', async (entry) => {
    const { kit, kitFile } = await open(
      { 'wall.glb': wallGlb, 'wall.kit.json': { modules: { Wall: { weight: 7 } } } },
      entry,
    );
    expect([kitFile, kit.modules.Wall.weight, kit.modules.Wall.model]).toEqual(['wall.kit.json', 7, 'wall.glb']);
  });

  test('may have a byte-order mark, CRLF, quoted numbers, nulls and Windows paths', async () => {
    const clean = {
      version: 1,
      cellSize: [2, 2, 2],
      modules: { w: { model: 'Models/wäll.glb', weight: 3, mirror: true } },
      recipe: { size: [4, 1, 4], seed: 3 },
    };
    const typed = {
      version: '1',
      cellSize: ['2', '2', '2'],
      modules: { w: { model: '.\\models\\WÄLL.glb'.normalize('NFD'), weight: '3', mirror: 'True', flags: null } },
      recipe: { size: '4X1X4', seed: '3' },
    };
    const read = async (json: Contents[string]) => (await open({ 'Models/wäll.glb': wallGlb, 'kit.json': json })).table;
    expect(await read(`\uFEFF${JSON.stringify(typed, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(await read(clean));
  });

  test.each<[Contents[string], RegExp]>([
    ['{\n"modules": {},\n}', /^kit\.json, line 3: this is not valid JSON/],
    [
      '{\n"modules": {},\n"cellSize":\nNaN,\n"blank": "a"\n}',
      /^kit\.json, line 4: this is not valid JSON \(.*NaN.*\)\.$/,
    ],
    [new Uint8Array([0xff, 0xfe, 0x7b, 0]), /^kit\.json: this is not UTF-8/],
    ['{"modules": {"a": {}, "a": {}}}', /^kit\.json, line 1: "a" is given twice/],
    [{ modules: {} }, /^kit\.json: its list of modules is empty/],
    [{ format: 'mortise-kit', version: 2 }, /^kit\.json: this is mortise-kit version 2.*Update Mortise/],
    [{ format: 'mortise-world' }, /^kit\.json: this is a "mortise-world"/],
    [{ cellSize: [1, 0, 1] }, /^kit\.json, cellSize, 1: expected a number above 0/],
    [{ recipe: { size: [0, 1, 1] } }, /^kit\.json: recipe\.size/],
    [{ modules: { w: { model: 'gone.glb' } } }, /^kit\.json, module "w": the file gone\.glb is missing/],
    [
      { modules: { w: { model: 'wall.glb', node: 'Gone' } } },
      /^kit\.json, module "w": wall\.glb has no node named "Gone"/,
    ],
    [{ modules: { w: { model: 'wall.glb', sockets: { west: '9_1' } } } }, /^kit\.json, module "w", west face/],
    [
      { sockets: { 1: { kind: 'flippable' } } },
      /^wall\.glb, module "Wall", east face: .* flippable in the socket table/,
    ],
    [{ modules: { w: { model: 'a/../../wall.glb' } } }, /"a\/..\/..\/wall.glb" leaves the kit's folder/],
    [{ modules: { w: { image: 'https://example.invalid/a.png' } } }, /points at the network/],
  ])('is refused by name: %#', (json, message) =>
    expect(open({ 'wall.glb': wallGlb, 'kit.json': json })).rejects.toThrow(message),
  );
});

describe('writing', () => {
  test('keeps unknown keys, and gives the same text again', async () => {
    const json = {
      author: 'x',
      sockets: { 1: { kind: 'symmetric', note: 1 } },
      modules: { w: { note: { a: [1] }, model: 'wall.glb', props: [{ model: 'wall.glb', note: 2 }] } },
    };
    const text = writeKit((await open({ 'wall.glb': wallGlb, 'kit.json': json })).kit);
    expect(JSON.parse(text)).toMatchObject(json);
    expect(writeKit((await open({ 'wall.glb': wallGlb, 'kit.json': text })).kit)).toBe(text);
  });

  test('does not let the extras bring back what was deleted', async () => {
    const extras = {
      ...sockets(),
      weight: 2,
      tags: 'a',
      mirror: 1,
      flags: 'roof',
      exclude_east: 'Wall',
      turns: '0',
      walkable: 'east',
    };
    const glb = await glbOf([{ ...wall, extras }]);
    const { kit } = await open({ 'wall.glb': glb });
    kit.modules.Wall = { model: 'wall.glb', node: 'Wall', sockets: { east: '1s' } };
    expect((await open({ 'wall.glb': glb, 'wall.kit.json': writeKit(kit) })).table).toEqual(bake(kit));
  });

  test.each(['__proto__', 'constructor', '<img onerror=alert(1)>', '../x', 'a:b, c', '7'])(
    'keeps the name %s as text',
    async (name) => {
      const glb = await glbOf([{ name, mesh: 1, extras: { ...sockets(), exclude_east: [name] } }]);
      const first = await open({ 'a.glb': glb });
      const { table } = await open({ 'a.glb': glb, 'kit.json': writeKit(first.kit) });
      expect(table).toEqual(first.table);
      expect(table.prototypes.map(({ module }) => module)).toEqual(Array(4).fill(name));
      const exported = await open({ 'b.glb': await exportKit(first.kit, first.models) });
      expect([Object.keys(exported.kit.modules), exported.table.rules]).toEqual([[name], table.rules]);
      const world = readWorld(JSON.parse(JSON.stringify(generate(table, { size: [1, 1, 1] }).world)));
      const scene = await sceneOf(await exportWorld(table, world, first.models));
      expect(scene.listChildren().map((node) => node.getName())).toEqual([name]);
    },
  );

  test('a kit as one GLB reads back the same', async () => {
    const hall = {
      model: 'plain.glb',
      size: [2, 1, 1],
      sockets: { north: ['1s', '2s'] },
      exclude: { north: ['a wall:east'] },
      turns: [1],
      offset: [0, 1, 0],
      props: [{ model: 'wall.glb', chance: 0.3 }],
    };
    const json = {
      cellSize: 2,
      sockets: { 2: { name: 'door' } },
      recipe: { seed: 4 },
      modules: {
        hall,
        'a wall': { model: 'wall.glb', mirror: true, alternatives: [{ model: 'plain.glb', weight: 2 }] },
        air: {},
      },
    };
    const before = await open({ 'wall.glb': wallGlb, 'plain.glb': plainGlb, 'kit.json': json });
    const after = await open({ 'one.glb': await exportKit(before.kit, before.models) });
    const anonymous = (value: object) => JSON.stringify(value, (key, item) => (key === 'model' ? '' : item));
    expect(JSON.parse(anonymous(after.table))).toEqual(JSON.parse(anonymous(before.table)));
    expect(new Set((await shapesOf(after.models)).map(String))).toEqual(
      new Set((await shapesOf(before.models)).map(String)),
    );
  });
});
