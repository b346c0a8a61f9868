// Which columns of cells a walker may pass between. Points are in the world's own space.
import type { Vector3 } from 'three';
import type { Vec3 } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { Cell } from '../world/cell.ts';
import type { WorldObject } from '../world/WorldObject.ts';

type AnyWorld = WorldObject | EndlessObject;

const isSameColumn = (a: Vec3, b: Vec3): boolean => a[0] === b[0] && a[2] === b[2];

/** The lowest cell under or over a point; undefined past the edge of the map, and where no chunk has come yet. */
export const columnAt = (world: AnyWorld, point: Vector3): Cell | undefined =>
  world.cellAt(world.localToWorld(point.clone().setY(world.bounds.min.y + world.cellSize.y / 2)));

/** The highest walkable cell of a column that is not above this height. */
function wayBelow(world: AnyWorld, [x, , z]: Vec3, height: number): Cell | undefined {
  for (let y = Math.floor((height - world.bounds.min.y) / world.cellSize.y); y >= 0; y--) {
    const cell = world.cell([x, y, z]);
    if (cell?.walkable.length) return cell;
  }
  return undefined;
}

/** Whether a walkable way leads from one column to another, for someone at this height. One who is off the ways is free. */
function isJoined(world: AnyWorld, from: Vec3, to: Vec3, height: number): boolean {
  const way = wayBelow(world, from, height);
  if (!way) return true;
  const stairs = world.exits(way).filter(({ at }) => isSameColumn(at, from));
  return [way, ...stairs].some((cell) => world.exits(cell).some(({ at }) => isSameColumn(at, to)));
}

/** As much of a level move as stays on the map, and if asked, on its walkable ways. What is barred slides along the side. */
export function allowedMove(world: AnyWorld, from: Vector3, move: Vector3, keepsToWays: boolean): Vector3 {
  const here = world.gridPlaceAt(from);
  const isAllowed = (to: Vector3): boolean => {
    if (isSameColumn(here, world.gridPlaceAt(to))) return true;
    const [start, end] = [columnAt(world, from), columnAt(world, to)];
    return Boolean(start && end && (!keepsToWays || isJoined(world, start.at, end.at, from.y)));
  };
  const goal = from.clone().add(move);
  if (isAllowed(goal)) return move;
  const outward = world.gridCenterOf(world.gridPlaceAt(goal)).sub(world.gridCenterOf(here));
  const slide = move.clone().projectOnPlane(outward);
  return isAllowed(from.clone().add(slide)) ? slide : slide.setScalar(0);
}
