// From an edit in the studio to the next preview world, drawing aside, on the largest real kit.
import { readFileSync } from 'node:fs';
import { bake, filesOf, type Kit, readKit } from '#baker';
import { generate } from '#solver3d';
import { exclude } from '../app/src/author/edits/exclusions.ts';
import { setLabel } from '../app/src/author/edits/labels.ts';
import { editModules } from '../app/src/author/edits/modules.ts';
import { previewRecipe } from '../app/src/author/preview/previewRecipe.ts';
import { sharedPath } from '../test/shared.ts';
import { median, milliseconds, rounded, solved } from './support/timing.ts';

/** Each edit is made on one module in so many. */
const EVERY = 8;

const bytes = readFileSync(sharedPath('kits/marian-city/city.glb'));
const { kit } = await readKit(filesOf(new Map([['city.glb', bytes]])));
const names = Object.keys(kit.modules);

const EDITS: Record<string, (name: string) => Kit> = {
  'set a socket': (module) => setLabel(kit, [{ module, face: 'east' }], '900s'),
  'set a weight': (name) => editModules(kit, [name], () => ({ weight: 3 })),
  exclude: (module) => exclude(kit, { module, face: 'north' }, names[0]),
};

/** Each clone is a message between the page and a worker. */
function preview(edited: Kit): void {
  const table = structuredClone(structuredClone(bake(structuredClone(edited))));
  solved(structuredClone(generate(table, previewRecipe(table, 1))));
}

console.table(
  Object.entries(EDITS).map(([edit, change]) => {
    const times = names
      .filter((_, index) => index % EVERY === EVERY - 1)
      .map((name) => milliseconds(() => preview(change(name))));
    return { edit, 'median ms': rounded(median(times)), 'slowest ms': rounded(Math.max(...times)), 'target ms': 250 };
  }),
);
