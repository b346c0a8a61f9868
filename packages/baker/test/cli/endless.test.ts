import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Endless } from '#endless';
import { bake } from '../../src/index.ts';
import { folderWith, mortise } from '../support/cli.ts';
import { all, kitOf } from '../support/kits.ts';

const recipe = { size: [5, 2, 4], constraints: [{ type: 'connected' }] };
const table = bake(kitOf({ a: { sockets: all() }, b: { sockets: all() } }, { recipe }));
const nothing = table.prototypes.map(() => []);
const files = {
  'table.json': JSON.stringify(table),
  'lone.json': JSON.stringify({
    ...table,
    rules: { ...table.rules, allowed: { ...table.rules.allowed, east: nothing } },
  }),
};

test.each([
  ['--endless', [0, 0]],
  ['--endless --origin -1000000,-47', [-1000000, -47]],
  ['--origin=95,-3 --no-connected', [95, -3]],
])('%s writes the library’s window', async (line, origin) => {
  const folder = folderWith(files);
  const { stderr } = await mortise(folder, 'generate', 'table.json', ...line.split(' '), '--seed', '3', '-o', 'w.json');
  expect(stderr).toContain(`5x2x4 window at ${origin}`);
  const { world } = new Endless(table, { ...recipe, seed: 3 }).window(origin);
  expect(JSON.parse(readFileSync(join(folder, 'w.json'), 'utf8'))).toEqual(world);
});

test.each([
  ['table.json --origin 1.5,2', 2, /--origin takes two whole numbers/],
  ['table.json --origin 99999999999,0', 2, /origin must be two whole numbers within/],
  ['table.json --connected', 2, /cannot have a "connected" constraint/],
  ['lone.json', 1, /cannot go on for ever/],
])('%s is refused, and writes nothing', async (line, status, message) => {
  const folder = folderWith(files);
  const result = await mortise(folder, 'generate', ...line.split(' '), '--endless', '-o', 'w.json');
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(readdirSync(folder)).not.toContain('w.json');
});
