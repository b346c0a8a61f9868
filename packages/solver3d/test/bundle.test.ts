import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

test('all of mortise/solver3d is under 20 kB, minified and gzipped', async () => {
  const input = fileURLToPath(new URL('../src/index.ts', import.meta.url));
  const rolldownOptions = { input, preserveEntrySignatures: 'strict' };
  const { output } = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
  expect(output[0].exports).toContain('generate');
  expect(gzipSync(output[0].code, { level: 9 }).length).toBeLessThan(20_000);
});
