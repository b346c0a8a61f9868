// Folders that really cannot be written, even by root. Each function starts Node in one.
import { spawn, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { onTestFinished } from 'vitest';

/** Root is bound by permissions once it has given up the right to overrule them. */
const WITHOUT_OVERRIDE = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'];

export function inReadOnly(cwd: string, words: string[]) {
  chmodSync(cwd, 0o555);
  // Callbacks run last first, so this comes before the folder is removed.
  onTestFinished(() => chmodSync(cwd, 0o755));
  const [program, ...rest] = [...(process.getuid?.() === 0 ? WITHOUT_OVERRIDE : []), process.execPath, ...words];
  return spawn(program, rest, { cwd });
}

/** Runs a script that alone sees what it mounts. */
const WITH_OWN_MOUNTS = ['--map-root-user', '--mount', 'sh', '-c'];

export const canFillDisk = spawnSync('unshare', [...WITH_OWN_MOUNTS, 'mount -t tmpfs none /tmp']).status === 0;

/** The script's folder stays the real one beneath the mount. Node gets a full copy, which is copied back at its end. */
const ON_FULL_COPY = `
  mount -t tmpfs -o size=256k none "$PWD" && cp -a . "$PWD" || exit
  cat /dev/zero > "$PWD/.filler" 2> /dev/null
  exec 3< . ; cd "$PWD" ; "$@" & trap "kill $!" TERM ; wait $! ; status=$?
  rm .filler ; cp -a . /dev/fd/3/ ; exit $status`;

export const onFullDisk = (cwd: string, words: string[]) =>
  spawn('unshare', [...WITH_OWN_MOUNTS, ON_FULL_COPY, 'sh', process.execPath, ...words], { cwd });
