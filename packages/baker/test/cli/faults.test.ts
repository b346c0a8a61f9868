import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtCommand, folderWith, mortise, node } from '../support/cli.ts';
import { glbOf, sockets } from '../support/models.ts';

const kit = await glbOf([{ name: 'Wall', mesh: 1, extras: sockets() }]);
const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));

/** Stands in for a disk that takes the first bytes of a run's last file and then does `next`, however it is written. */
const halfway = (next: string) => `
  const { write, writeFileSync } = fs;
  let filesLeft = process.argv.includes('bake') ? 2 : 1;
  fs.write = (file, data, ...rest) => write(file, Buffer.from(data).subarray(0, 9), rest.at(-1));
  fs.writeFileSync = (path, data) => {
    writeFileSync(path, data.slice(0, 9));
    if (--filesLeft === 0) { ${next} }
  };`;

const FAULTS = {
  interrupt: halfway(`process.kill(process.pid, 'SIGINT')`),
  fullDisk: halfway(`throw Object.assign(new Error(), { code: 'ENOSPC' })`),
  // Permissions do not bind root, so there the command becomes an ordinary user just before it looks.
  ordinaryUser: `
    const { accessSync } = fs;
    fs.accessSync = (path, mode) => {
      if (path === '.' && process.getuid() === 0) process.setuid(65534);
      accessSync(path, mode);
    };`,
};

describe.each([
  ['generate kit.glb -o old.glb', 'old.glb'],
  ['bake kit.glb -o old.json', 'old'],
  ['infer kit.glb -o old.json', 'old.json'],
])('mortise %s leaves the old files, and nothing beside them,', (line, file) => {
  async function runWith(fault: keyof typeof FAULTS, mode = 0o755) {
    const folder = folderWith({ 'kit.glb': kit });
    await mortise(folder, ...line.split(' '));
    const preload = join(folderWith({ 'fault.cjs': `const fs = require('node:fs');${FAULTS[fault]}` }), 'fault.cjs');
    const before = contentsOf(folder);
    chmodSync(folder, mode);
    const result = await node(folder, '--require', preload, await builtCommand(), ...line.split(' '));
    chmodSync(folder, 0o755);
    expect(contentsOf(folder)).toEqual(before);
    return result;
  }
  const refusal = (cause: string) => ({
    status: 2,
    stderr: expect.stringMatching(new RegExp(`^${file}\\S* cannot be written: ${cause}\\.\\n$`, 'm')),
  });

  test('at Ctrl+C in mid-write', async () => expect(await runWith('interrupt')).toMatchObject({ signal: 'SIGINT' }));

  test('when the disk fills up in mid-write', async () =>
    expect(await runWith('fullDisk')).toMatchObject(refusal('the disk is full')));

  test('in a read-only folder', async () =>
    expect(await runWith('ordinaryUser', 0o555)).toMatchObject(refusal('permission is denied')));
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
