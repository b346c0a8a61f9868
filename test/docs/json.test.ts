import { expect, test } from 'vitest';
import { bake, check, exportWorld, learnPatterns, readKit, readSamples, readTable, readWorld } from '#baker';
import { generate, readRecipe, type Table } from '#solver3d';
import { readSpriteRules } from '../../packages/baker/src/io/import/sprite-rules.ts';
import { faultsOf } from '../../packages/baker/src/schema/faults.ts';
import { parseKitJson } from '../../packages/baker/src/schema/kit-json.ts';
import { sceneOf } from '../../packages/baker/test/support/inspect.ts';
import { kitOf } from '../../packages/baker/test/support/kits.ts';
import { bytesOf } from '../../packages/baker/test/support/models.ts';
import { filesWith } from '../../packages/baker/test/support/packs.ts';
import { contents, files, models, table, world } from './given-node.ts';
import { samplesIn } from './pages.ts';

const keysOf = (value: object) => Object.keys(value).sort();

function expectKit(data: object) {
  const parsed = parseKitJson(bytesOf(data), 'kit.json');
  const { format, version, ...fields } = data as Record<string, unknown>;
  expect(parsed).toMatchObject(fields);
  if (parsed.modules) expect(faultsOf(kitOf(parsed.modules, parsed))).toEqual([]);
}

async function expectReport({ findings, suggestions }: Record<string, object[]>) {
  const { road, plain, bend, air } = contents['kit.json'].modules;
  const modules = { road, plain, bend, air, kerb: { ...plain, sockets: { ...plain.sockets, north: '9' } } };
  const opened = await readKit(filesWith({ ...contents, 'kit.json': { modules } }));
  const report = check(opened.kit, opened.models);
  expect(report.findings.map(keysOf)).toContainEqual(keysOf(findings[0]));
  expect(report.suggestions.map(keysOf)).toContainEqual(keysOf(suggestions[0]));
}

async function expectNode({ extras }: Record<string, object>) {
  const mirrored: Table = { ...table, prototypes: table.prototypes.map((each) => ({ ...each, mirrored: true })) };
  const palette = world.palette.map((entry) => ({ ...entry, mirrored: true }));
  const written: string[][] = [];
  const scene = await sceneOf(await exportWorld(mirrored, { ...world, palette }, models));
  scene.traverse((node) => void written.push(keysOf(node.getExtras())));
  expect(written).toContainEqual(keysOf(extras));
}

/** A recipe speaks of the given kit's modules, or on the page about patterns of the given sample's colours. */
async function expectRecipe(recipe: object, name: string) {
  const { kit, examples } = await readSamples(files, ['sample.png']);
  const spokenOf = name.startsWith('docs/patterns.md') ? bake(learnPatterns(kit, examples, { size: 3 })) : table;
  expect(generate(spokenOf, readRecipe(recipe)).status).toBe('solved');
}

/** How to try a sample, by a key that only its kind has. The first that is there decides. */
const TRIALS: Record<string, (data: never, name: string) => unknown> = {
  modules: expectKit,
  surround: expectKit,
  aFace: (pair) => expectKit({ pairs: [pair] }),
  allowed: (rules) => expect(generate(readTable(rules)).status).toBe('solved'),
  palette: (saved) => expect(readWorld(saved)).toEqual(saved),
  spriteSheetDims: (config) => expect(readSpriteRules(config, 'rules.json').kit.pairs).not.toEqual([]),
  size: expectRecipe,
  findings: expectReport,
  extras: expectNode,
};

test.each(samplesIn('json'))('the JSON at $name is what Mortise reads or writes', async ({ code, name }) => {
  const data = JSON.parse(code);
  const kind = Object.keys(TRIALS).find((key) => key in data);
  expect(kind, 'a new kind of sample needs a trial').toBeDefined();
  await TRIALS[kind as string](data as never, name);
});
