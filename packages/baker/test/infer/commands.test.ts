import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { raceway } from '../support/asset-packs.ts';
import { folderWith, mortise } from '../support/cli.ts';
import { box, packFiles, roads } from '../support/packs.ts';

async function packFolder(more = {}) {
  const files = await packFiles({ ...roads(), cone: [box([-0.1, 0.1], [0, 0.2], [-0.1, 0.1])] });
  return folderWith({
    ...Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`pack/${path}`, bytes])),
    ...more,
  });
}

test('check, infer, generate and learn follow on from each other', async () => {
  const folder = await packFolder({ 'pack/broken.glb': 'no model', 'made/.keep': '' });
  const inferred = await mortise(folder, 'infer', 'pack', '-o', 'made/kit.json');
  expect(inferred).toMatchObject({ status: 0, stderr: expect.stringMatching(/broken\.glb[\s\S]*a prop.*\n {2}cone/) });
  const checked = await mortise(folder, 'check', 'made', '--json');
  expect([checked.status, JSON.parse(checked.stdout).findings]).toEqual([0, []]);
  expect((await mortise(folder, 'generate', 'made', '-o', 'world.glb')).status).toBe(0);
  const learned = await mortise(folder, 'learn', 'pack', 'world.glb', '--turns');
  expect(JSON.parse(learned.stdout).pairs).toContainEqual(expect.objectContaining({ a: 'plain', b: 'straight' }));
});

test('check exits with 1 for errors', async () => {
  expect(await mortise(await packFolder(), 'check', 'pack')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('error no-sockets'),
  });
});

test.each([
  ['a model of the kit', 'pack/bend.glb', 'pack/bend.glb'],
  ['another file of the same name as a model', 'made/kit.json', 'made/bend.glb'],
])('infer never writes over %s', async (_, output, guarded) => {
  const folder = await packFolder({ 'made/bend.glb': 'mine' });
  const before = readFileSync(join(folder, guarded));
  expect((await mortise(folder, 'infer', 'pack', '-o', output)).status).toBe(2);
  expect(readFileSync(join(folder, guarded))).toEqual(before);
});

test('infer is steered by its flags, and exits with 1 when the world is poor', async () => {
  const folder = await folderWith(await packFiles(raceway()));
  const poor = await mortise(folder, 'infer', '.', '--skip', 'track_corner');
  expect(poor).toMatchObject({ status: 1, stderr: expect.stringMatching(/are poor[\s\S]*--role/) });
  const good = await mortise(
    folder,
    'infer',
    '.',
    '--as',
    'track',
    '--role',
    'b*l=Tree',
    '--only',
    'track*',
    '--only',
    '[gb]*',
  );
  expect(good).toMatchObject({ status: 0, stderr: expect.stringContaining('tree, 1 of 1 used: barrel') });
  expect(good.stdout).not.toContain('house.glb');
  expect(await mortise(folder, 'infer', '.', '--role', 'barrel=tre')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"tree"'),
  });
});
