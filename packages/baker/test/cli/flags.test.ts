import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { generate, Run } from '#solver3d';
import { runWithProgress } from '../../src/cli/progress.ts';
import { recipeOf, withRecipeFlags } from '../../src/cli/recipe-flags.ts';
import { bake, type Kit } from '../../src/index.ts';
import { folderWith } from '../support/cli.ts';
import { all, kitOf } from '../support/kits.ts';

const recipe: Kit['recipe'] = {
  size: [4, 1, 4],
  seed: 1,
  closedEdges: true,
  border: { north: '1s' },
  constraints: [{ type: 'connected' }],
};
const table = bake(
  kitOf({ a: { sockets: all() }, b: { sockets: all() } }, { recipe, presets: { tall: { size: [2, 9, 2] } } }),
);
const recipeFor = (...words: string[]) =>
  recipeOf(table, withRecipeFlags(new Command()).parse(words, { from: 'user' }).opts());

test.each([
  ['--seed 9 --order COUNT --ground-first', { ...recipe, seed: 9, order: 'count', groundFirst: true }],
  ['--no-closed-edges --no-connected', { ...recipe, closedEdges: false, constraints: [] }],
  ['--preset tall --seed 0', { size: [2, 9, 2], seed: 0 }],
  [
    '--border 2s --border Top=3F',
    { ...recipe, border: { north: '2s', south: '2s', east: '2s', west: '2s', top: '3f' } },
  ],
  [
    '--pin 1,0,2=a:3 --pin 0,0,0=a:b',
    {
      ...recipe,
      pins: [
        { at: [1, 0, 2], module: 'a', turn: 3 },
        { at: [0, 0, 0], module: 'a:b' },
      ],
    },
  ],
  [
    '--weight #road=2 --wrap x,z',
    { ...recipe, weights: { '#road': 2 }, constraints: [{ type: 'connected' }, { type: 'wrap', axes: ['x', 'z'] }] },
  ],
])('%s', (line, expected) => expect(recipeFor(...line.split(' '))).toEqual(expected));

test('a recipe file, as Windows saves it, takes the place of the kit’s own, and flags win over it', () => {
  const file = join(folderWith({ 'r.json': '\uFEFF{\r\n"size": "2X2X2",\r\n"seed": "4"\r\n}' }), 'r.json');
  expect(recipeFor('--recipe', file, '--seed', '5')).toEqual({ size: [2, 2, 2], seed: 5 });
});

test('a pin takes the place of the recipe’s pin in that cell, and of no other', () => {
  const pins = [0, 1].map((x) => ({ at: [x, 0, 0], module: 'a' }));
  const file = join(folderWith({ 'r.json': { pins } }), 'r.json');
  expect(recipeFor('--recipe', file, '--pin', '1,0,0=b').pins).toEqual([pins[0], { at: [1, 0, 0], module: 'b' }]);
});

test.each([
  ['--size 8x8', /--size takes three numbers.* not "8x8"/],
  ['--pin 1,0,0=a:6', /--pin 1,0,0=a:6: .*turn must be/],
  ['--preset tal', /no preset "tal". Did you mean "tall"/],
  ['--pin a', /--pin takes x,y,z=module/],
  ['--seed abc', /seed must be a whole number/],
  ['--recipe gone.json', /gone\.json cannot be read/],
])('%s is refused', (line, message) => expect(() => recipeFor(...line.split(' '))).toThrow(message));

test('a long run shows a rising bar in a terminal only, wipes it, and gives the same world', () => {
  let clock = 0;
  const now = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));
  onTestFinished(() => now.mockRestore());
  const [write, run] = [vi.fn(), new Run(table, { size: [80, 1, 80] })];
  runWithProgress(run, { isTTY: false, write });
  expect(write).not.toHaveBeenCalled();
  runWithProgress(run, { isTTY: true, write });
  const percents = write.mock.calls.slice(0, -1).map(([text]) => Number(/█*░+ (\d+)%/.exec(text)?.[1]));
  expect(new Set(percents).size).toBeGreaterThan(3);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect(write).toHaveBeenLastCalledWith('\r\x1b[K');
  expect(run.result()).toEqual(generate(table, { size: [80, 1, 80] }));
});
