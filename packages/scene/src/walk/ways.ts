// Which columns of cells a walker may pass between. Points are in the world's own space.
import { Line3, Vector3 } from 'three';
import { difference, type Vec3 } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { Cell } from '../world/cell.ts';
import type { WorldObject } from '../world/WorldObject.ts';

type AnyWorld = WorldObject | EndlessObject;

/** In cells: a floor may lie a little below the cell that it belongs to. */
const FLOOR_SLACK = 0.2;

const isSameColumn = (a: Vec3, b: Vec3): boolean => a[0] === b[0] && a[2] === b[2];

/** Whether a column of the grid has cells. It has none past the edge of the map, and where no chunk has come yet. */
const isOnMap = (world: AnyWorld, place: Vec3): boolean =>
  world.cell(difference(place, world.origin).with(1, 0) as Vec3) !== undefined;

/** The highest walkable cell that a point is in or above. */
export function wayBelow(world: AnyWorld, point: Vector3): Cell | undefined {
  const [x, , z] = difference(world.gridPlaceAt(point), world.origin);
  const [, layer] = world.gridPlaceAt(point.clone().setY(point.y + FLOOR_SLACK * world.cellSize.y));
  for (let y = layer; y >= 0; y--) {
    const cell = world.cell([x, y, z]);
    if (cell?.walkable.length) return cell;
  }
  return undefined;
}

/** Whether a walkable way leads from a point into another column. One who is off the ways is free. */
function isJoined(world: AnyWorld, from: Vector3, to: Vec3): boolean {
  const way = wayBelow(world, from);
  if (!way) return true;
  const stairs = world.exits(way).filter(({ at }) => isSameColumn(at, way.at));
  return [way, ...stairs].some((cell) => world.exits(cell).some(({ at }) => isSameColumn(at, to)));
}

/** The level direction across that side of a cell which is nearest to a point. */
function nearestSideNormal({ grid, cellSize }: AnyWorld, place: Vec3, point: Vector3): Vector3 {
  const corners = grid.floorOf(place).map((corner) => new Vector3(...corner).multiply(cellSize).setY(point.y));
  const sides = corners.map((corner, index) => new Line3(corner, corners[index + 1] ?? corners[0]));
  const distanceTo = (side: Line3): number => side.closestPointToPoint(point, true, new Vector3()).distanceTo(point);
  const { x, z } = sides.reduce((a, b) => (distanceTo(a) <= distanceTo(b) ? a : b)).delta(new Vector3());
  return new Vector3(z, 0, -x);
}

/** As much of a level move as stays on the map, and if asked, on its walkable ways. What is barred slides along the side. */
export function allowedMove(world: AnyWorld, from: Vector3, move: Vector3, keepsToWays: boolean): Vector3 {
  const here = world.gridPlaceAt(from);
  const isAllowed = (to: Vector3): boolean => {
    const there = world.gridPlaceAt(to);
    if (!isOnMap(world, there)) return false;
    return !keepsToWays || isSameColumn(here, there) || isJoined(world, from, difference(there, world.origin));
  };
  const goal = from.clone().add(move);
  if (isAllowed(goal)) return move;
  // On a slope, a change of height can leave one just past the edge, with no side to slide along.
  if (!isOnMap(world, here)) return new Vector3();
  const slide = move.clone().projectOnPlane(nearestSideNormal(world, here, goal));
  return isAllowed(from.clone().add(slide)) ? slide : slide.setScalar(0);
}
