import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { COMPRESSORS, compressed } from '../../packages/baker/test/support/compress.ts';
import { sceneOf, trianglesOf } from '../../packages/baker/test/support/inspect.ts';
import { documentOf, sockets } from '../../packages/baker/test/support/models.ts';
import { test } from './generate.page.ts';

for (const compressor of COMPRESSORS)
  test(`a kit packed with ${compressor} opens, and loads no decoder that it can do without`, async ({
    app,
    context,
  }, info) => {
    const requests: string[] = [];
    context.on('request', (request) => requests.push(request.url()));
    const path = info.outputPath('packed.glb');
    writeFileSync(
      path,
      await compressed(documentOf([{ name: 'Rock', extras: sockets(), children: [{ mesh: 1 }] }]), compressor),
    );
    await app.open({ size: '1x1x1', mode: 'instant' });
    await app.until('solved');
    await app.drop(path);
    await expect.poll(() => app.param('kit')).toMatch(/^draft/);
    await app.enter('Size', '2x1x2');
    await expect.poll(() => app.decidedCells()).toBe(4);
    expect(trianglesOf(await sceneOf((await app.export('GLB')).bytes))).toHaveLength(4 * 4);
    expect(requests.some((url) => /draco.*\.wasm/.test(url))).toBe(compressor === 'Draco');
  });
