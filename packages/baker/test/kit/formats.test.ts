import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatSocket, InputError, parseSocket, tilesOf } from '#model';
import { generate } from '#solver3d';
import { exportWorld, readTable, readWorld, writeKit } from '../../src/index.ts';
import { documentOf, glbOf, io, open, sockets, withTexture } from '../support/models.ts';

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/version-1/${name}.json`, import.meta.url), 'utf8'));
const [kit, table, world] = ['kit', 'table', 'world'].map(fixture);

describe('files of version 1', () => {
  test('still open, and still agree', async () => {
    expect((await open({ 'kit.json': kit })).table).toEqual(readTable(table));
    expect(readWorld(world)).toEqual(world);
    expect(readWorld({ ...world, version: '1', seed: '7' })).toEqual(world);
    expect(tilesOf(readTable(table), world.palette)).toHaveLength(world.palette.length);
    expect(generate(readTable(table)).status).toBe('solved');
  });

  test('are refused by name under a later version', () => {
    expect(() => readTable({ ...table, version: 2 }, 't.json')).toThrow(/^t\.json: this is mortise-table version 2/);
    expect(() => readWorld({ ...world, version: 2 }, 'w.json')).toThrow(/^w\.json: this is mortise-world version 2/);
  });
});

test('bare rules become a table', () =>
  expect(readTable(table.rules).prototypes.map(({ module }) => module)).toEqual(['0', '1', '2', '3', '4']));

test.each([
  [
    () => readTable({ ...table.rules, allowed: { ...table.rules.allowed, top: [[], [5], [], [], []] } }, 'r'),
    /^r, allowed, top, 1, 0: expected a whole number from 0 to 4/,
  ],
  [
    () => readTable({ weights: [1], allowed: { east: [], top: [[]], south: [[]] } }, 'r'),
    /^r, allowed, east: expected one list for each/,
  ],
  [() => readTable({ weights: Array(20_000).fill(1) }, 'r'), /^r: it has 20,000 tiles; the limit/],
  [
    () => readTable({ ...table, prototypes: table.prototypes.slice(1) }, 't'),
    /^t: it has 4 prototypes, but rules for 5/,
  ],
  [() => readTable(world, 't'), /^t: this is a "mortise-world", not a "mortise-table"/],
  [() => readWorld({ ...world, cells: [0] }, 'w'), /^w: it lists 1 cells, but its size needs 6/],
  [() => readWorld({ ...world, size: [1e5, 1e5, 1e5] }, 'w'), /^w: .*limit/],
])('a bad table or world is refused: %#', (read, message) => expect(read).toThrow(message));

describe('under fuzzing, the result is usable or the error is an InputError', () => {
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

  const fuzz = (data: object, use: (mutant: object) => unknown, numRuns = 400) =>
    fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 2 }), async (changes) => {
        try {
          await use(mutated(data, changes));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { seed: 10, numRuns },
    );
  const size: [number, number, number] = [2, 1, 2];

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
    await fuzz(json, async (mutant) => {
      const opened = await open({ 'a.gltf': mutant, ...resources });
      const made = generate(opened.table, { size }).world;
      for (const layout of ['nodes', 'merged'] as const)
        if (made) await exportWorld(opened.table, made, opened.models, { layout });
    });
  });
});

test('rules with a misspelt key are refused, since their worlds would break it; other keys are let be', () => {
  const rules = { weights: [1], allowed: { east: [[0]], top: [[0]], south: [[0]] } };
  expect(() => readTable({ ...rules, boundry: { top: [] } }, 'r')).toThrow(/^r: "boundry" .* Did you mean "boundary"/);
  expect(readTable({ ...rules, names: ['a'] }).rules).toEqual(rules);
});
