// From an edit in the studio to the next preview world, drawing aside, on the largest real kit.
import { readFileSync } from 'node:fs';
import { bake, filesOf, type Kit, readKit } from '#baker';
import { generate } from '#solver3d';
import { exclude } from '../app/src/author/edits/exclusions.ts';
import { setLabel } from '../app/src/author/edits/labels.ts';
import { editModules } from '../app/src/author/edits/modules.ts';
import { previewRecipe } from '../app/src/author/preview/previewRecipe.ts';
import { sharedPath } from '../test/shared.ts';

const ROUNDS = 15;

const bytes = readFileSync(sharedPath('kits/marian-city/city.glb'));
const { kit } = await readKit(filesOf(new Map([['city.glb', bytes]])));
const names = Object.keys(kit.modules);

const EDITS: Record<string, (name: string) => Kit> = {
  'set a socket': (module) => setLabel(kit, [{ module, face: 'east' }], '900s'),
  'set a weight': (name) => editModules(kit, [name], () => ({ weight: 3 })),
  exclude: (module) => exclude(kit, { module, face: 'north' }, names[0]),
};

/** Each clone is a message between the page and a worker. */
function millisecondsToPreview(edit: () => Kit): number {
  const start = performance.now();
  const table = structuredClone(structuredClone(bake(structuredClone(edit()))));
  const { status } = structuredClone(generate(table, previewRecipe(table, 1)));
  if (status !== 'solved') throw new Error(`The preview ended as ${status}.`);
  return performance.now() - start;
}

console.table(
  Object.entries(EDITS).map(([edit, change]) => {
    const times = Array.from({ length: ROUNDS }, (_, round) =>
      millisecondsToPreview(() => change(names[(round * 8 + 7) % names.length])),
    );
    times.sort((a, b) => a - b);
    return {
      edit,
      'median ms': Math.round(times[ROUNDS >> 1]),
      'slowest ms': Math.round(times[ROUNDS - 1]),
      'target ms': 250,
    };
  }),
);
