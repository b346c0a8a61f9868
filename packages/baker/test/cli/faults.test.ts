import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Listing } from '../../src/cli/studio-folder.ts';
import { builtCommand, ended, folderWith, mortise, node } from '../support/cli.ts';
import { canFillDisk, inReadOnly, onFullDisk } from '../support/disks.ts';
import { glbOf, sockets } from '../support/models.ts';

const kit = await glbOf([{ name: 'Wall', mesh: 1, extras: sockets() }]);
const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

const TSX = createRequire(import.meta.url).resolve('tsx');

/** Serves the working folder with a stand-in for the app, and prints the port. */
const studioScript = (app: string) => `
  import { StudioFolder } from '${new URL('../../src/cli/studio-folder.ts', import.meta.url)}';
  import { startStudio } from '${new URL('../../src/cli/studio-server.ts', import.meta.url)}';
  console.log(String((await startStudio('${app}', 0, new StudioFolder('.'))).address().port));`;

/** Presses Ctrl+C when the first bytes of a run's last file have been written. */
const INTERRUPT = `
  const fs = require('node:fs');
  const { writeFileSync } = fs;
  let filesLeft = process.argv.includes('bake') ? 2 : 1;
  fs.writeFileSync = (path, data) => {
    writeFileSync(path, data.slice(0, 9));
    if (--filesLeft === 0) process.kill(process.pid, 'SIGINT');
  };`;

describe.each([
  ['generate kit.glb -o old.glb', 'old.glb'],
  ['bake kit.glb -o old.json', 'old'],
  ['infer kit.glb -o old.json', 'old.json'],
])('mortise %s leaves the old files, and nothing beside them,', (line, file) => {
  async function afterOneRun() {
    const folder = folderWith({ 'kit.glb': kit });
    await mortise(folder, ...line.split(' '));
    return { folder, before: contentsOf(folder), words: [await builtCommand(), ...line.split(' ')] };
  }
  const refusal = (cause: string) => ({
    status: 2,
    stderr: expect.stringMatching(new RegExp(`^${file}\\S* cannot be written: ${cause}\\.\\n$`, 'm')),
  });

  test('at Ctrl+C in mid-write', async () => {
    const { folder, before, words } = await afterOneRun();
    const preload = join(folderWith({ 'interrupt.cjs': INTERRUPT }), 'interrupt.cjs');
    expect(await node(folder, '--require', preload, ...words)).toMatchObject({ signal: 'SIGINT' });
    expect(contentsOf(folder)).toEqual(before);
  });

  test.skipIf(!canFillDisk)('on a full disk', async () => {
    const { folder, before, words } = await afterOneRun();
    expect(await ended(onFullDisk(folder, words))).toMatchObject(refusal('the disk is full'));
    expect(contentsOf(folder)).toEqual(before);
  });

  test('in a read-only folder', async () => {
    const { folder, before, words } = await afterOneRun();
    expect(await ended(inReadOnly(folder, words))).toMatchObject(refusal('permission is denied'));
    expect(contentsOf(folder)).toEqual(before);
  });
});

describe.each([
  ['a read-only folder', inReadOnly, 'permission is denied', true],
  ['a full disk', onFullDisk, 'the disk is full', canFillDisk],
])('the studio, in %s,', (_, start, cause, isPossible) => {
  test.skipIf(!isPossible)(
    'says why it cannot save, and still has the old kit',
    async () => {
      const old = JSON.stringify({ modules: { air: {} } });
      const [folder, app] = [folderWith({ 'kit.json': old }), folderWith({ 'index.html': '' })];
      const server = start(folder, [
        '--import',
        TSX,
        '--conditions=source',
        '--input-type=module',
        '--eval',
        studioScript(app),
      ]);
      onTestFinished(() => void server.kill());
      const api = `http://127.0.0.1:${Number(String(await once(server.stdout, 'data')))}/api`;
      const listing = async () => (await (await fetch(`${api}/folder`)).json()) as Listing;
      const before = await listing();
      const saving = await fetch(`${api}/kit`, { method: 'PUT', headers: { 'If-Match': before.revision }, body: '{}' });
      expect([saving.ok, await saving.text()]).toEqual([
        false,
        expect.stringContaining(`kit.json cannot be written: ${cause}.`),
      ]);
      expect([await listing(), await (await fetch(`${api}/file?path=kit.json`)).text()]).toEqual([before, old]);
    },
    60_000,
  );
});

test('an output that is replaced keeps its permissions, and one that is a link stays one', async () => {
  const folder = folderWith({ 'kit.glb': kit, 'real.json': 'old' });
  chmodSync(join(folder, 'real.json'), 0o600);
  symlinkSync('real.json', join(folder, 'link.json'));
  await mortise(folder, 'generate', 'kit.glb', '-o', 'link.json', '--force');
  expect(JSON.parse(contentsOf(folder)['real.json']).format).toBe('mortise-world');
  expect(statSync(join(folder, 'real.json')).mode & 0o777).toBe(0o600);
  expect(readlinkSync(join(folder, 'link.json'))).toBe('real.json');
});

test('standard output that cannot be written is a failure, but a reader that stops listening is none', async () => {
  const [folder, command] = [folderWith({ 'kit.glb': kit }), await builtCommand()];
  const check = (redirection: string) =>
    spawnSync('bash', ['-o', 'pipefail', '-c', `node "$0" check kit.glb ${redirection}`, command], {
      cwd: folder,
      encoding: 'utf8',
    });
  expect(check('1< kit.glb')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Standard output cannot be written/),
  });
  expect(check('| true')).toMatchObject({ status: 0, stderr: '' });
});
