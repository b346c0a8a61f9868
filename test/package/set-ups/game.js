// What a game does with the package. Each set-up builds or serves this file in its own way.
import { InputError, loadKit, Walker } from 'mortise/scene';
import { PerspectiveCamera, Scene, Vector3 } from 'three';

export async function play(renderer, { spawn, constraints } = {}) {
  const kit = await loadKit('/town.json.gz', { spawn });
  const town = await kit.generate({ size: [12, 6, 12], seed: 7 }, { constraints });
  const endless = kit.endless({ seed: 7 }, { radius: 0, workers: 1 });
  await endless.follow(new Vector3(20, 0, 20));

  const scene = new Scene().add(town);
  const camera = new PerspectiveCamera().translateX(30).translateY(10).translateZ(120);
  await renderer.init?.();
  renderer.render(scene, camera);
  await new Promise(requestAnimationFrame);
  renderer.render(scene, camera);
  const surfaces = [...town.standing.values()].flatMap(({ instances }) => instances.map(({ surface }) => surface));
  const { calls, drawCalls = calls, triangles } = renderer.info.render;
  const report = {
    // As text, since Firefox hands over an object that occurs twice only once.
    world: JSON.stringify(town.world),
    chunks: endless.grids.length,
    hasLanded: new Walker(town).land(town.bounds.getCenter(new Vector3())),
    knowsItsErrors: await kit.generate({ size: [0, 0, 0] }).catch((error) => error instanceof InputError),
    drawCalls,
    triangles,
    meshes: new Set(surfaces).size,
    allTriangles: surfaces.reduce((sum, { geometry }) => sum + geometry.index.count / 3, 0),
  };
  for (const each of [town, endless, kit]) each.dispose();
  return report;
}
