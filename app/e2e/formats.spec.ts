import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { io } from '../../packages/baker/test/support/models.ts';
import { test } from './studio.page.ts';

const fixture = (name: string) => readFileSync(`packages/baker/test/fixtures/formats/${name}`);

test('FBX and OBJ models open with their textures, and their readers load only then', async ({ studio, context }) => {
  const readers: string[] = [];
  context.on('request', (request) => readers.push(...(/\/convert-[^/]+\.js$/.exec(request.url()) ?? [])));
  await studio.visit();
  expect(readers).toEqual([]);
  const names = ['with-camera.fbx', 'z-up.fbx', 'house.obj', 'house.mtl', 'brick.png'];
  await studio.openKit(Object.fromEntries(names.map((name) => [name, fixture(name)])));
  await expect(studio.card('with-camera')).toBeVisible();
  expect(readers).not.toEqual([]);
  const exported = await io.readBinary((await studio.downloadKit('one GLB')).bytes);
  const modules = exported.getRoot().listScenes()[0].listChildren();
  const textured = new Set<string>();
  for (const module of modules)
    module.traverse((node) => {
      if (node.getMesh()?.listPrimitives()[0].getMaterial()?.getBaseColorTexture()) textured.add(module.getName());
    });
  expect([...textured].sort()).toEqual(['house', 'with-camera', 'z-up']);
});
