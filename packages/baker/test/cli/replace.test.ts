import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeLosses, lossesOf } from '../../src/cli/kit-losses.ts';
import { folderWith, mortise } from '../support/cli.ts';
import { png } from '../support/models.ts';
import { packFiles, roads } from '../support/packs.ts';

const models = Object.entries(await packFiles(roads()));
const names = models.map(([path]) => path.replace('.glb', ''));
const sockets = { north: '1s', east: '1s', south: '1s', west: '1s' };
const handMade = {
  modules: Object.fromEntries(names.map((name) => [name, { model: `${name}.glb`, sockets, tags: ['mine'] }])),
  presets: { small: { size: [2, 1, 2] } },
};
const example = {
  format: 'mortise-world',
  ...{ size: [2, 1, 1], seed: 0, palette: [{ module: 'plain', turn: 0 }], cells: [0, 0] },
};

function workspace() {
  const folder = folderWith({
    ...Object.fromEntries(['pack', 'mine'].flatMap((top) => models.map(([path, bytes]) => [`${top}/${path}`, bytes]))),
    'mine/kit.json': handMade,
    'tiles/a.png': png,
    'tiles/b.png': png,
    'example.json': example,
    'recipe.json': { size: [3, 1, 3] },
    'drawing.png': png,
    'level.tmj': { type: 'map', tiledversion: '1.10.2', properties: [{ name: 'seed' }] },
    'out/.keep': '',
  });
  const read = (path: string) => readFileSync(join(folder, path), 'latin1');
  return {
    read,
    run: (line: string) => mortise(folder, ...line.split(' ')),
    write: (path: string, data: object) => writeFileSync(join(folder, path), JSON.stringify(data)),
    list: () => readdirSync(folder, { recursive: true }),
  };
}

test.each<[string, RegExp]>([
  [
    'learn mine example.json -o mine/kit.json',
    /would lose \d modules \(.*\); the sockets of 1 module.*1 preset \(small/,
  ],
  ['infer pack -o mine/kit.json', /would lose .*the tags of \d modules/],
  ['infer pack --fresh -o mine/kit.json', /would lose .*the sockets of/],
  ['infer mine/plain.glb -o mine/kit.json', /would lose \d modules/],
  ['infer pack -o recipe.json', /holds something that Mortise did not write/],
  ['generate town --size 4x6x4 -o mine/kit.json', /holds a kit of \d modules, which would be lost/],
  ['bake pack -o mine/kit.json', /holds a kit of \d modules/],
  ['bake mine -o example.json', /holds a saved world/],
  ['export mine example.json -o pack/bend.glb', /holds a model that is no earlier output/],
  ['generate tiles --size 1x1x1 -o drawing.png', /holds a picture that is no earlier output/],
  ['generate tiles --size 1x1x1 -o level.tmj', /holds a map that was saved in Tiled/],
])('mortise %s needs --force', async (line, message) => {
  const { run, read, list } = workspace();
  const output = line.split(' ').at(-1) as string;
  const [content, files] = [read(output), list()];
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect([read(output), list()]).toEqual([content, files]);
  await run(`${line} --force`);
  expect(read(output)).not.toBe(content);
});

test.each([
  ['bake mine -o out/table.json', 'bake town -o out/table.json'],
  ['export mine example.json -o out/a.json', 'generate town --size 4x6x4 -o out/a.json'],
  ['export mine example.json --draco -o out/a.gltf', 'export mine example.json -o out/a.gltf'],
  ['export mine example.json --draco -o out/a.glb', 'export mine example.json -o out/a.glb'],
  ['generate tiles --size 1x1x1 -o out/a.tmj', 'generate tiles --size 1x1x1 --seed 2 -o out/a.tmj'],
  ['learn pack example.json --turns -o out/kit.json', 'learn pack example.json -o out/kit.json'],
])('what "%s" wrote is replaced by the like', async (first, second) => {
  const { run, read } = workspace();
  const output = first.split(' ').at(-1) as string;
  await run(first);
  const earlier = read(output);
  expect(await run(second)).toMatchObject({ status: 0 });
  expect(read(output)).not.toBe(earlier);
});

test('a kit that a command wrote is protected once it has been edited', async () => {
  const { run, read, write } = workspace();
  await run('learn pack example.json -o out/kit.json');
  write('out/kit.json', { ...JSON.parse(read('out/kit.json')), presets: handMade.presets });
  expect(await run('learn pack example.json -o out/kit.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('out/kit.json would lose 1 preset (small).'),
  });
});

test('infer fills in the kit that it read, which stays the work of its author', async () => {
  const { run, read, write } = workspace();
  write('mine/kit.json', {
    ...handMade,
    modules: { ...handMade.modules, bend: { model: './bend.glb', tags: 'mine' } },
  });
  await run('infer mine -o mine/kit.json');
  const { modules, presets, generator } = JSON.parse(read('mine/kit.json'));
  expect(modules).toMatchObject({
    plain: { sockets },
    bend: { sockets: { north: expect.any(String) }, tags: ['mine'] },
  });
  expect([presets, generator]).toEqual([handMade.presets, undefined]);
});

describe('what a kit loses', () => {
  test.each<[object, object, string]>([
    [{ sockets: { top: '?' }, tags: ['a'] }, { sockets: { top: '1s' }, tags: ['b', 'a'] }, ''],
    [{ sockets: { top: ['1s', '?'] } }, { sockets: { top: ['1s', '2s'] } }, ''],
    [{ sockets: { top: ['1s', '2s'] } }, { sockets: { top: ['2s', '1s'] } }, 'the sockets of 1 module (a)'],
    [{ size: [1, 2, 1], note: 'x' }, { size: [2, 1, 1] }, 'the size of 1 module (a); the note of 1 module (a)'],
  ])('from %j to %j', (before, after, words) => {
    const kit = { modules: { a: after } };
    expect(describeLosses(lossesOf({ modules: { a: before } }, kit), kit)).toBe(words);
  });
});
