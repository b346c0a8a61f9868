import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tilesOf } from '#model';
import { generate } from '#solver3d';
import { readTable, readWorld } from '../../src/index.ts';
import { open } from '../support/models.ts';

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

test('rules with a misspelt key are refused, since their worlds would break it; other keys are let be', () => {
  const rules = { weights: [1], allowed: { east: [[0]], top: [[0]], south: [[0]] } };
  expect(() => readTable({ ...rules, boundry: { top: [] } }, 'r')).toThrow(/^r: "boundry" .* Did you mean "boundary"/);
  expect(readTable({ ...rules, names: ['a'] }).rules).toEqual(rules);
});
