import { Box3, Matrix3, Mesh, type Raycaster, Vector3 } from 'three';
import { cellPlace, type Vec3 } from '#model';
import type { WorldObject } from './WorldObject.ts';

/** Where a ray meets a module. */
export interface ModuleHit {
  /** The cell that draws the module. */
  at: Vec3;
  /** In the scene's space. */
  point: Vector3;
  /** The way that the surface faces there, in the scene's space. */
  normal: Vector3;
  distance: number;
}

/** Follows a ray a cell's length at a time, so that it costs by the cells on its way and not by the world's size. */
export function pickIn(world: WorldObject, raycaster: Raycaster): ModuleHit | undefined {
  world.updateWorldMatrix(true, false);
  const ray = raycaster.ray.clone().applyMatrix4(world.matrixWorld.clone().invert());
  // Models may hang a little over the grid's edge.
  const bounds = world.bounds.expandByVector(world.cellSize);
  const stride = ray.direction.clone().multiplyScalar(Math.min(...world.cellSize));
  const from = bounds.containsPoint(ray.origin) ? ray.origin : ray.intersectBox(bounds, new Vector3());
  const [mesh, tried] = [new Mesh(), new Set<number>()];
  let nearest: ModuleHit | undefined;
  while (from) {
    const stretch = new Box3().setFromPoints([from.clone(), from.add(stride)]);
    world.forEachModuleNear(stretch, ({ instances }, cell) => {
      const at = cellPlace(world.layout.size, cell);
      if (tried.has(cell) || at[1] >= world.visibleLayers) return;
      tried.add(cell);
      for (const { surface, matrix } of instances.filter(({ surface }) => !surface.Drawer)) {
        Object.assign(mesh, surface).matrixWorld.multiplyMatrices(world.matrixWorld, matrix);
        const [hit] = raycaster.intersectObject(mesh);
        if (!hit?.face || hit.distance >= (nearest?.distance ?? Infinity)) continue;
        const normal = hit.face.normal.applyNormalMatrix(new Matrix3().getNormalMatrix(mesh.matrixWorld));
        nearest = { at, point: hit.point, normal, distance: hit.distance };
      }
    });
    const travelled = world.localToWorld(from.clone()).distanceTo(raycaster.ray.origin);
    if (!bounds.containsPoint(from) || travelled > (nearest?.distance ?? Infinity)) break;
  }
  return nearest;
}
