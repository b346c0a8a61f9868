import { Box3, type BufferGeometry, DoubleSide, type Line3, type Matrix4, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { byAxis, clipBox, forEachCell } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { WorldObject } from '../world/WorldObject.ts';

const trees = new WeakMap<BufferGeometry, MeshBVH>();

/** One tree serves every copy of a piece, and is built when someone first comes near it. */
function treeOf(geometry: BufferGeometry): MeshBVH {
  const tree = trees.get(geometry) ?? new MeshBVH(geometry, { indirect: true });
  trees.set(geometry, tree);
  return tree;
}

/** A world's triangles as things to bump into, in the world's own space. */
export class Solids {
  /** How many cells from the one that draws it a module may stretch, overhangs included. */
  private readonly reach: number;

  constructor(private readonly world: WorldObject | EndlessObject) {
    this.reach = world.table.prototypes.reduce((most, { size = [] }) => Math.max(most, ...size), 1);
  }

  /** How far a ray travels before it meets something; `Infinity` when it meets nothing within `far`. */
  cast(from: Vector3, direction: Vector3, far: number): number {
    const ray = new Ray(from, direction);
    let nearest = Infinity;
    this.visit(new Box3().setFromPoints([from, ray.at(far, new Vector3())]), (tree, _, toPiece) => {
      const hit = tree.raycastFirst(ray.clone().applyMatrix4(toPiece), DoubleSide, 0, far);
      nearest = Math.min(nearest, hit?.distance ?? Infinity);
    });
    return nearest;
  }

  /** The move that takes a capsule out of whatever it overlaps. */
  push(axis: Line3, radius: number): Vector3 {
    const around = ({ start, end }: Line3): Box3 => new Box3().setFromPoints([start, end]).expandByScalar(radius);
    const moved = axis.clone();
    const [onTriangle, onAxis] = [new Vector3(), new Vector3()];
    this.visit(around(axis), (tree, toWorld, toPiece) => {
      const bounds = around(moved.applyMatrix4(toPiece));
      tree.shapecast({
        intersectsBounds: (box) => box.intersectsBox(bounds),
        intersectsTriangle(triangle) {
          const depth = radius - triangle.closestPointToSegment(moved, onTriangle, onAxis);
          if (!(depth > 0)) return;
          const away = onAxis.sub(onTriangle).setLength(depth);
          moved.start.add(away);
          moved.end.add(away);
        },
      });
      moved.applyMatrix4(toWorld);
    });
    return moved.start.sub(axis.start);
  }

  private visit(box: Box3, meet: (tree: MeshBVH, toWorld: Matrix4, toPiece: Matrix4) => void): void {
    const near = box.clone().expandByVector(this.world.cellSize.clone().multiplyScalar(this.reach));
    const extent = new Box3();
    for (const { bounds, cellSize, layout, standing } of this.world.grids) {
      if (!bounds.intersectsBox(near)) continue;
      const [low, high] = [box.min, box.max].map((end) =>
        end.clone().sub(bounds.min).divide(cellSize).floor().toArray(),
      );
      const cells = clipBox(layout.size, { at: low, size: byAxis((axis) => high[axis] - low[axis] + 1) }, this.reach);
      forEachCell(layout.size, cells, (cell) => {
        const module = standing.get(cell);
        if (!module) return;
        for (const { geometry } of module.surfaces) {
          if (geometry.boundingBox && extent.copy(geometry.boundingBox).applyMatrix4(module.matrix).intersectsBox(box))
            meet(treeOf(geometry), module.matrix, module.matrix.clone().invert());
        }
      });
    }
  }
}
