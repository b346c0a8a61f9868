// The worlds in version-1/ were made by commit b83b966, each from its kit's own recipe.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bake, readWorld } from '#baker';
import { tilesOf } from '#model';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { Editor } from '../../../packages/solver3d/src/edit/index.ts';
import { hasTableChanged } from '../../../packages/solver3d/src/index.ts';

test.each(['town', 'islands', 'dungeon', 'labyrinth', 'countryside', 'wavy'])(
  "a world of version 1 opens whole with today's %s, and can be edited",
  async (name) => {
    const stored = JSON.parse(String(gunzipSync(readFileSync(new URL(`version-1/${name}.json.gz`, import.meta.url)))));
    const table = bake((await openKit(name)).kit);
    const world = readWorld(stored);
    expect(world).toEqual(stored);
    expect(tilesOf(table, world.palette).filter((tile) => tile >= 0)).toHaveLength(stored.palette.length);
    expect(hasTableChanged(table, world)).toBe(false);

    const editor = new Editor(table, world);
    const shown = ({ cells, palette }) => Array.from(cells, (entry) => palette[entry]);
    expect(shown(editor.world)).toEqual(shown(stored));
    expect(editor.reroll({ box: { at: [8, 0, 8], size: [4, world.size[1], 4] } }).status).toBe('solved');
  },
);
