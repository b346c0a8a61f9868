import { zoomTransform } from 'd3-zoom';
import { type Camera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { isWithin, type Table, type Vec3 } from '#model';
import type { WorldObject } from '#scene';
import { useRun } from '../../world/run/store.ts';
import { useStage } from '../../world/stage/store.ts';
import { nearestCell } from '../edit/cells.ts';

/** A place on the canvas, in CSS pixels. */
export type Spot = [x: number, y: number];

/** A cell, and the height at which it was met. */
export interface Hit {
  at: Vec3;
  height: number;
}

/** Goes between the grid, measured in cells, and the picture, so that the same tools and marks serve 3D and 2D. */
export interface Lens {
  /** Undefined behind the camera. */
  project(point: Vec3): Spot | undefined;
  /** The point under a spot, on the level plane at this height. */
  unproject(spot: Spot, height: number): Vec3 | undefined;
  /** The cell that is seen at a spot. */
  pick(spot: Spot): Hit | undefined;
}

export const CANVAS = '.stage canvas';

function groundHit(size: Vec3, point: Vec3 | undefined): Hit | undefined {
  return point && isWithin(size, [point[0], 0, point[2]])
    ? { at: nearestCell(size, point), height: point[1] }
    : undefined;
}

function mapLens(canvas: Element, { tileSize: [width, height] = [1, 1] }: Table, size: Vec3): Lens {
  const transform = zoomTransform(canvas);
  const unproject = (spot: Spot): Vec3 => [
    transform.invertX(spot[0]),
    0,
    (transform.invertY(spot[1]) * width) / height,
  ];
  return {
    project: ([x, , z]) => transform.apply([x, (z * height) / width]),
    unproject,
    pick: (spot) => groundHit(size, unproject(spot)),
  };
}

/** The nearest cell whose model a ray meets. Layers that are cut away let it through. */
function modelHit(object: WorldObject, caster: Raycaster): Hit | undefined {
  const met = object.pick(caster);
  if (!met) return undefined;
  const point = met.point.divide(object.cellSize).toArray();
  const isLarge = object.cell(met.at)?.part !== undefined;
  return { at: isLarge ? nearestCell(object.layout.size, point) : met.at, height: point[1] };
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
  return {
    project(point) {
      const { x, y, z } = new Vector3(...point).multiply(cellSize).project(camera);
      return Math.abs(z) > 1 ? undefined : [((x + 1) * clientWidth) / 2, ((1 - y) * clientHeight) / 2];
    },
    unproject,
    pick: (spot) =>
      modelHit(object, casterAt(spot)) ??
      groundHit(layout.size, unproject(spot, Math.max(0, table.surround?.height ?? 0) / cellSize.y)),
  };
}

/** The lens of the picture as it is now, if there is one. */
export function currentLens(): Lens | undefined {
  const canvas = document.querySelector(CANVAS);
  const { sight, frameWorld } = useStage.getState();
  const { board } = useRun.getState();
  if (!canvas || !board || !frameWorld) return undefined;
  return sight ? sceneLens(canvas, sight.camera, sight.object) : mapLens(canvas, board.table, board.layout.size);
}
