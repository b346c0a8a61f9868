#!/usr/bin/env node
// The built command starts here. Compiling it would be a fifth of a short run, so each chunk's bytecode is kept beside it.
import { accessSync, constants, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { cachedDataVersionTag, setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** The cache is only ever a saving, so a missing one, a read-only folder and a full disk all pass in silence. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {}
}

/** Compiles every function, and not only those that this run calls. */
function saveBytecode(code: string, name: string, cache: string): void {
  accessSync(dirname(cache), constants.W_OK);
  setFlagsFromString('--no-lazy');
  const script = new Script(code, { filename: name });
  setFlagsFromString('--lazy');
  const draft = `${cache}.${process.pid}.cache`;
  writeFileSync(draft, script.createCachedData());
  renameSync(draft, cache);
}

// A chunk's name holds a hash of its code, and the tag one of V8's version and flags, so no bytecode is ever stale.
require.extensions['.cjs'] = (module, filename): void => {
  const code = `(function (exports, require, __filename) {${readFileSync(filename, 'utf8')}\n})`;
  const cache = `${filename}.${cachedDataVersionTag()}.cache`;
  const script = new Script(code, { filename, cachedData: attempt(() => readFileSync(cache)) });
  if (script.cachedDataRejected !== false) attempt(() => saveBytecode(code, basename(filename), cache));
  script.runInThisContext()(module.exports, require, filename);
};

import('./main.ts');
