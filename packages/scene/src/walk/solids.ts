import { Box3, type BufferGeometry, DoubleSide, type Line3, Matrix4, Mesh, type Object3D, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { WorldObject } from '../world/WorldObject.ts';

const trees = new WeakMap<BufferGeometry, MeshBVH>();

/** One tree serves every copy of a geometry, and is built when someone first comes near it. */
function treeOf(geometry: BufferGeometry): MeshBVH {
  const tree = trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true });
  trees.set(geometry, tree);
  return tree;
}

/** Where a ray crosses a triangle. From behind, it is on its way out of a solid. */
export interface Hit {
  distance: number;
  isFromBehind: boolean;
}

type Visitor = (geometry: BufferGeometry, toWorld: Matrix4) => void;

/** A world's triangles, and those of a game's own obstacles, as things to bump into. All is in the world's own space. */
export class Solids {
  constructor(
    private readonly world: WorldObject | EndlessObject,
    private readonly obstacles: Set<Object3D>,
  ) {}

  /** All that a ray meets within `far`, nearest first. */
  hits(from: Vector3, direction: Vector3, far: number): Hit[] {
    const ray = new Ray(from, direction);
    const hits: Hit[] = [];
    this.visit(new Box3().setFromPoints([from, ray.at(far, new Vector3())]), (geometry, toWorld) => {
      const local = ray.clone().applyMatrix4(toWorld.clone().invert());
      for (const { point, face } of treeOf(geometry).raycast(local, DoubleSide)) {
        const distance = point.applyMatrix4(toWorld).distanceTo(from);
        if (face && distance <= far) hits.push({ distance, isFromBehind: face.normal.dot(local.direction) > 0 });
      }
    });
    return hits.sort((a, b) => a.distance - b.distance);
  }

  /** How far a ray travels before it meets something; `Infinity` when it meets nothing within `far`. */
  cast(from: Vector3, direction: Vector3, far: number): number {
    return this.hits(from, direction, far)[0]?.distance ?? Infinity;
  }

  /** The move that takes a capsule out of whatever it overlaps. */
  push(axis: Line3, radius: number): Vector3 {
    const around = ({ start, end }: Line3): Box3 => new Box3().setFromPoints([start, end]).expandByScalar(radius);
    const moved = axis.clone();
    const [onTriangle, onAxis] = [new Vector3(), new Vector3()];
    this.visit(around(axis), (geometry, toWorld) => {
      const bounds = around(moved).applyMatrix4(toWorld.clone().invert());
      treeOf(geometry).shapecast({
        intersectsBounds: (box) => box.intersectsBox(bounds),
        intersectsTriangle(triangle) {
          for (const corner of [triangle.a, triangle.b, triangle.c]) corner.applyMatrix4(toWorld);
          triangle.needsUpdate = true;
          const depth = radius - triangle.closestPointToSegment(moved, onTriangle, onAxis);
          if (!(depth > 0)) return;
          const away = onAxis.sub(onTriangle).setLength(depth);
          moved.start.add(away);
          moved.end.add(away);
        },
      });
    });
    return moved.start.sub(axis.start);
  }

  /** Visits the geometries that reach into a box. */
  private visit(box: Box3, meet: Visitor): void {
    const extent = new Box3();
    const meetIfNear: Visitor = (geometry, toWorld) => {
      if (!geometry.boundingBox) geometry.computeBoundingBox();
      extent.copy(geometry.boundingBox as Box3).applyMatrix4(toWorld);
      if (extent.intersectsBox(box)) meet(geometry, toWorld);
    };
    for (const grid of this.world.grids)
      grid.forEachModuleNear(box, ({ pieces }) => {
        for (const { piece, matrix } of pieces)
          for (const { geometry } of [...piece.surfaces, ...piece.collisionShapes]) meetIfNear(geometry, matrix);
      });
    this.visitObstacles(meetIfNear);
  }

  private visitObstacles(meet: Visitor): void {
    if (this.obstacles.size === 0) return;
    this.world.updateWorldMatrix(true, false);
    const fromScene = this.world.matrixWorld.clone().invert();
    for (const obstacle of this.obstacles) {
      obstacle.updateWorldMatrix(true, true);
      obstacle.traverse((node) => {
        if (node instanceof Mesh) meet(node.geometry, new Matrix4().multiplyMatrices(fromScene, node.matrixWorld));
      });
    }
  }
}
