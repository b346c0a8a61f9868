import { zoomTransform } from 'd3-zoom';
import { type Camera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { type Grid, gridOf, type Table, type Vec3 } from '#model';
import type { WorldObject } from '#scene';
import { aspectOf } from '../../flat/aspect.ts';
import { useRun } from '../../world/run/store.ts';
import { useStage } from '../../world/stage/store.ts';
import { isNearMap, nearestCell } from '../edit/cells.ts';

/** A place on the canvas, in CSS pixels. */
export type Spot = [x: number, y: number];

/** A cell, the point at which it was met, and the way that its surface faces there. */
export interface Hit {
  at: Vec3;
  point: Vec3;
  normal: Vec3;
}

/** Goes between the grid, measured in cells, and the picture, so that the same tools and marks serve 3D and 2D. */
export interface Lens {
  grid: Grid;
  size: Vec3;
  /** The height of the plain or sea that the world lies in. */
  ground: number;
  /** Undefined behind the camera. */
  project(point: Vec3): Spot | undefined;
  /** The point under a spot, on the level plane at this height. */
  unproject(spot: Spot, height: number): Vec3 | undefined;
  /** The cell that is seen at a spot. */
  pick(spot: Spot): Hit | undefined;
}

export const CANVAS = '.stage canvas';

/** The cell of the ground under a spot. It may lie outside the map, by up to `margin` cells. */
export function groundHit({ grid, size, ground, unproject }: Lens, spot: Spot, margin = 0): Hit | undefined {
  const point = unproject(spot, ground);
  if (!point) return undefined;
  const at = grid.cellAt(point);
  at[1] = nearestCell(size, at)[1];
  return isNearMap(size, at, grid.isPeriodic ? margin : 0) ? { at, point, normal: [0, 1, 0] } : undefined;
}

function mapLens(canvas: Element, table: Table, size: Vec3): Lens {
  const transform = zoomTransform(canvas);
  const aspect = aspectOf(table);
  const lens: Lens = {
    grid: gridOf(table),
    size,
    ground: 0,
    project: ([x, , z]) => transform.apply([x, z * aspect]),
    unproject: ([x, y]) => [transform.invertX(x), 0, transform.invertY(y) / aspect],
    pick: (spot) => groundHit(lens, spot),
  };
  return lens;
}

/** The nearest cell whose model a ray meets. Layers that are cut away let it through. */
function modelHit(object: WorldObject, caster: Raycaster): Hit | undefined {
  const met = object.pick(caster);
  if (!met) return undefined;
  const point = met.point.divide(object.cellSize).toArray();
  const isLarge = object.cell(met.at)?.part !== undefined;
  return {
    at: isLarge ? nearestCell(object.layout.size, object.grid.cellAt(point)) : met.at,
    point,
    normal: met.normal.toArray(),
  };
}

function sceneLens({ clientWidth, clientHeight }: Element, camera: Camera, object: WorldObject): Lens {
  const { cellSize, layout, table } = object;
  const casterAt = ([x, y]: Spot): Raycaster => {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), camera);
    return caster;
  };
  const unproject = (spot: Spot, height: number): Vec3 | undefined =>
    casterAt(spot)
      .ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height * cellSize.y), new Vector3())
      ?.divide(cellSize)
      .toArray();
  const lens: Lens = {
    grid: object.grid,
    size: layout.size,
    ground: Math.max(0, table.surround?.height ?? 0) / cellSize.y,
    project(point) {
      const { x, y, z } = new Vector3(...point).multiply(cellSize).project(camera);
      return Math.abs(z) > 1 ? undefined : [((x + 1) * clientWidth) / 2, ((1 - y) * clientHeight) / 2];
    },
    unproject,
    pick: (spot) => modelHit(object, casterAt(spot)) ?? groundHit(lens, spot),
  };
  return lens;
}

/** The lens of the picture as it is now, if there is one. */
export function currentLens(): Lens | undefined {
  const canvas = document.querySelector(CANVAS);
  const { sight, frameWorld } = useStage.getState();
  const { board } = useRun.getState();
  if (!canvas || !board || !frameWorld) return undefined;
  return sight ? sceneLens(canvas, sight.camera, sight.object) : mapLens(canvas, board.table, board.layout.size);
}
