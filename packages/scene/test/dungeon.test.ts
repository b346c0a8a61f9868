import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cellPlace } from '#model';
import { generate } from '#solver3d';
import { bake, filesOf, packModels, readKit } from '../../baker/src/index.ts';
import { loadPieces, Walker, WorldObject } from '../src/index.ts';

const fileOf = (name: string) =>
  [name, readFileSync(new URL(`../../../assets/modules/dungeon/kit/${name}`, import.meta.url))] as const;
const { kit, models } = await readKit(filesOf(new Map(['kit.json', 'dungeon.glb'].map(fileOf))));
const table = bake(kit);
const { world } = generate(table, { ...table.presets.catacombs, size: [14, 2, 14], seed: 3 });
const dungeon = new WorldObject(table, await loadPieces(await packModels(models)));
await dungeon.show(world);
const rooms = world.cells
  .map((_, index) => dungeon.cell(cellPlace(world.size, index)))
  .filter(({ tags }) => tags.includes('room') && !tags.includes('pit'));

it('a walker lands in whichever room cell is asked for, on its floor', () => {
  const walker = new Walker(dungeon);
  expect(rooms.length).toBeGreaterThan(20);
  for (const { at, center } of rooms) {
    walker.land(center);
    const landed = walker.feet.clone();
    expect(dungeon.cellAt(walker.eyes).at).toEqual(at);
    expect(landed.y).toBeLessThan(center.y - dungeon.cellSize.y / 4);
    walker.move(0.1);
    expect(walker.feet.distanceTo(landed)).toBeLessThan(0.2);
  }
});

it('a running jump clears walls only for a walker who need not keep to the ways', () => {
  const walled = rooms.filter(({ walkable }) => !walkable.includes('north')).slice(0, 8);
  const escapes = (keepToWays: boolean) =>
    walled.filter(({ at, center }) => {
      const walker = new Walker(dungeon, { keepToWays, jumpHeight: 4 });
      walker.land(center);
      walker.heading = 0;
      for (let move = 0; move < 3; move++) walker.move(0.4, { forward: 1, run: true, jump: true });
      return dungeon.gridPlaceAt(walker.feet)[2] < at[2];
    }).length;
  expect(escapes(false)).toBeGreaterThan(walled.length / 2);
  expect(escapes(true)).toBe(0);
});
