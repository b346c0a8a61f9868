// Inference and checking: how well inference does on the real kits, and how its time grows with the number of modules.
import { generate } from '#solver3d';
import { bundledKits, openKit } from '../packages/baker/src/cli/open-kit.ts';
import { bake, check, checkStructure, infer, type Kit } from '../packages/baker/src/index.ts';
import { piecesOf } from '../packages/baker/src/io/gltf/models.ts';
import { isImageKit, pieceName } from '../packages/baker/src/schema/kit.ts';
import { edgeScore, expectedEdges, pairScore } from '../packages/baker/test/support/scores.ts';
import { sharedPath } from '../test/shared.ts';

const CITY = sharedPath('kits/marian-city/city.glb');
const percent = (part: number): number => Math.round(1000 * part) / 10;

/** The city several times over, with nothing set. Each copy is a little lower, so that it has outlines of its own. */
async function cities(copies: number): Promise<Parameters<typeof infer>[0]> {
  const { kit, models } = await openKit(CITY);
  const [scene] = models.getRoot().listScenes();
  const pieces = piecesOf(models);
  const modules: Kit['modules'] = {};
  for (let copy = 0; copy < copies; copy++)
    for (const [name, module] of Object.entries(kit.modules)) {
      const piece = pieces.get(pieceName(module) ?? '');
      if (!piece) continue;
      const model = `${name} ${copy}`;
      const holder = models
        .createNode(model)
        .setScale([1, 1 - 0.02 * copy, 1])
        .setTranslation([0, 0.02 * copy, 0]);
      piece.traverse((node) =>
        holder.addChild(models.createNode().setMesh(node.getMesh()).setMatrix(node.getWorldMatrix())),
      );
      scene.addChild(holder);
      modules[model] = { model };
    }
  for (const piece of pieces.values()) piece.dispose();
  return { kit: { ...kit, modules, sockets: {} }, models, assumed: ['cellSize', 'pivot'] };
}

const times = [];
for (const copies of [1, 10]) {
  const opened = await cities(copies);
  const start = performance.now();
  const { sockets } = infer(opened);
  const ms = Math.round(performance.now() - start);
  times.push({
    modules: Object.keys(opened.kit.modules).length,
    sockets: sockets.length,
    ms,
    'target ms': 3000 * copies,
  });
}
console.table(times);

const city = await openKit(CITY);
const cityTable = bake(city.kit);
const checks = { checkStructure: () => checkStructure(city.kit, cityTable), check: () => check(city.kit, city.models) };
console.table(
  Object.entries(checks).map(([call, run]) => {
    const start = performance.now();
    run();
    return { 'on city.glb': call, ms: Math.round(performance.now() - start) };
  }),
);

const scores = [];
for (const [kit, words] of Object.entries(expectedEdges())) {
  const { found, wrong } = edgeScore(infer(await openKit(sharedPath(`kits/${kit}`))).kit, words);
  scores.push({ kit, 'wanted %': percent(found), 'wrong %': percent(wrong) });
}
for (const kit of [...bundledKits(), CITY]) {
  const opened = await openKit(kit);
  if (isImageKit(opened.kit)) continue;
  const table = bake(infer(opened, { fresh: true }).kit);
  const { found, ratio } = pairScore(table, bake(opened.kit));
  scores.push({
    kit: kit.split('/').at(-1),
    'wanted %': percent(found),
    'times as many': +ratio.toFixed(2),
    world: generate(table).status,
  });
}
console.table(scores);
