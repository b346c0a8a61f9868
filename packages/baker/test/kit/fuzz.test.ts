import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { formatSocket, InputError, parseSocket } from '#model';
import { generate } from '#solver3d';
import { exportWorld, readTable, readWorld, unzipKit, writeKit } from '../../src/index.ts';
import { unique } from '../image/pictures.ts';
import { bytesOf, type Contents, documentOf, glbOf, io, open, sockets, withTexture } from '../support/models.ts';

const fixture = (path: string) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));
const jsonOf = (path: string) => JSON.parse(fixture(path).toString());
const [kit, table, world] = ['kit', 'table', 'world'].map((name) => jsonOf(`version-1/${name}.json`));

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    undefined,
    -1,
    0,
    1,
    2,
    0.5,
    1e9,
    1e308,
    '',
    '1',
    '__proto__',
    'road',
    '7_1',
    [],
    {},
    [[]],
    [0],
    [null],
  ),
);
const change = fc.tuple(fc.nat(), odd);

/** A copy of `data` with the value at the chosen place, out of all places in it, replaced. */
function mutated(data: object, changes: [number, unknown][]) {
  const copy = structuredClone(data);
  const places = (holder: unknown): [Record<string, unknown>, string][] =>
    typeof holder === 'object' && holder
      ? Object.entries(holder).flatMap(([key, value]) => [[holder as Record<string, unknown>, key], ...places(value)])
      : [];
  const all = places(copy);
  for (const [choice, value] of changes) {
    const [holder, key] = all[choice % all.length];
    holder[key] = value;
  }
  return JSON.parse(JSON.stringify(copy));
}

const holdsFor = <T>(mutants: fc.Arbitrary<T>, use: (mutant: T) => unknown, numRuns: number) =>
  fc.assert(
    fc.asyncProperty(mutants, async (mutant) => {
      try {
        await use(mutant);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 10, numRuns },
  );

const fuzz = (data: object, use: (mutant: object) => unknown, numRuns = 300) =>
  holdsFor(
    fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => mutated(data, changes)),
    use,
    numRuns,
  );

/** Copies of a file with a few bytes changed. */
const damaged = (bytes: Uint8Array) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255)), { minLength: 1, maxLength: 3 })
    .map((changes) => {
      const copy = Uint8Array.from(bytes);
      for (const [at, value] of changes) copy[at] = value;
      return copy;
    });

const size: [number, number, number] = [2, 1, 2];

async function openAndExport(contents: Contents, entry?: string) {
  const opened = await open(contents, entry);
  const made = generate(opened.table, { size }).world;
  for (const layout of ['nodes', 'merged'] as const)
    if (made) await exportWorld(opened.table, made, opened.models, { layout });
}

describe('under fuzzing, the result is usable or the error is an InputError', () => {
  test('for labels', () =>
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.stringMatching(/^[ -]?\d{0,11}[sfSF_m?]{0,2}\d? ?$/)), (label) => {
        const socket = parseSocket(label);
        if (socket) expect(parseSocket(formatSocket(socket))).toEqual(socket);
      }),
      { seed: 10, numRuns: 2000 },
    ));

  test('for kits, which also survive a save', async () => {
    const model = await glbOf([{ name: 'Hall', mesh: 1 }]);
    const hall = {
      model: 'a.glb',
      node: 'Hall',
      size: [2, 1, 1],
      offset: [0, 0, 0],
      mirror: true,
      sockets: { north: ['2s', '3'], top: '7_0' },
      props: [{ model: 'a.glb', chance: 1 }],
    };
    const pairs = [{ a: 'hall', aFace: 'east', aPart: [1, 0, 0], b: 'road', bFace: 'west' }];
    await fuzz({ ...kit, modules: { ...kit.modules, hall }, pairs, blank: 'grass' }, async (mutant) => {
      const first = await open({ 'kit.json': mutant, 'a.glb': model });
      const again = await open({ 'kit.json': writeKit(first.kit), 'a.glb': model }).catch(String);
      expect(again).toMatchObject({ table: first.table });
      generate(first.table, { ...first.table.recipe, size });
    });
  });

  test('for tables', () => fuzz(table, (mutant) => generate(readTable(mutant), { size })));

  test('for bare rules', () => fuzz(table.rules, (mutant) => generate(readTable(mutant), { size })));

  test('for worlds', async () => {
    const { models } = await open({ 'kit.json': kit });
    await fuzz(world, (mutant) => exportWorld(table, readWorld(mutant), models));
  });

  test('for glTF', async () => {
    const extras = { ...sockets(), weight: 1, mirror: 1, flags: 'roof grounded', exclude_east: 'Wall:west' };
    const children = [{ mesh: 1, at: [0, 1, 0] as [number, number, number], extras: { chance: 1 } }];
    const document = withTexture(
      documentOf([{ name: 'Wall', mesh: 1, rotation: [0, 1, 0, 0], scale: [1, 2, 1], extras, children }], {
        cell_size: 1,
      }),
    );
    const { json, resources } = await io.writeJSON(document, { basename: 'a' });
    await fuzz(json, (mutant) => openAndExport({ 'a.gltf': mutant, ...resources }));
  });

  test('for glTF 1.0', () =>
    fuzz(
      jsonOf('gltf-1/wall.gltf'),
      (mutant) => openAndExport({ 'a.gltf': mutant, 'wall.bin': fixture('gltf-1/wall.bin') }),
      150,
    ));

  test('for sprite rules', () => {
    const rules = { 0: { weight: 2, up: [0, 1], down: [0], left: [0], right: [0] }, 1: { down: [0] } };
    const config = {
      rules,
      image: 'a.png',
      spriteSheetDims: { width: 2, height: 1 },
      tilemapDims: { width: 2, height: 2 },
    };
    return fuzz(config, (mutant) => openAndExport({ 'a.json': mutant, 'a.png': unique(4, 2) }, 'a.json'), 150);
  });

  test('for simple-tiled sets', () => {
    const parts = `<set unique="False"><tiles><tile name="a" symmetry="L" weight="2"/><tile name="b"/></tiles>
      <neighbors><neighbor left="a 1" right="b"/></neighbors><subsets><subset name="s"><tile name="a"/></subset></subsets></set>`.split(
      '"',
    );
    const textOf = (mutant: object) =>
      Object.values(mutant)
        .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
        .join('"');
    return fuzz(parts, (mutant) => openAndExport({ 'a.xml': textOf(mutant) }), 150);
  });

  test.each([
    ['a.glb', fixture('blender/plain.glb')],
    ['packed.glb', fixture('blender/gltfpack.glb')],
    ['a.png', unique(4, 4)],
  ])('for the bytes of %s', (path, bytes) =>
    holdsFor(damaged(bytes), (mutant) => openAndExport({ [path]: mutant, 'kit.json': { tileSize: 2 } }), 100),
  );

  test('for the bytes of a zip', () =>
    holdsFor(
      damaged(zipSync({ 'top/kit.json': bytesOf(kit) })),
      async (mutant) => openAndExport(Object.fromEntries(await unzipKit(mutant))),
      150,
    ));
});
