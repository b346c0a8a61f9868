import type { Block } from '#edit';
import { cellIndex, difference, dot, type Grid, materialsOf, type Table, tilesOf, type Vec3, type World } from '#model';
import { distance, least } from '../edit/cells.ts';
import type { Hit } from './lens.ts';

/** A surface that leans less than about 60 degrees, as a roof does, is built on and not against. */
const UPWARD_BIAS = 1.8;

/** The block that a click means, and where its corner lies. */
export interface Target {
  block: Block;
  point: Vec3;
}

/**
 * Without a material, the block whose surface was hit. With one, the empty corner beside that block which the surface
 * faces; or where there is no such corner, as on open sea or a flat map, the nearest corner.
 */
export function targetOf(
  table: Table,
  grid: Grid,
  world: World,
  { at, point, normal }: Hit,
  material?: string,
): Target | undefined {
  const { empty } = materialsOf(table);
  const [index] = tilesOf(table, [world.palette[world.cells[cellIndex(world.size, ...at)]]]);
  const corners = (table.prototypes[index].corners ?? []).map((made, number) => {
    const [corner, rise] = [number % grid.corners.length, Math.floor(number / grid.corners.length)];
    const block = { at: at.with(1, at[1] + rise) as Vec3, corner: grid.corners[corner], material };
    return { block, point: grid.floorOf(block.at)[corner], corner, rise, isEmpty: empty.includes(made) };
  });
  const nearest = (some: typeof corners) => least(some, (each) => distance(point, each.point));
  const solid = nearest(corners.filter(({ isEmpty }) => !isEmpty));
  if (material === undefined) return solid;
  if (!solid || world.size[1] === 1) return nearest(corners);

  const isBeside = ({ corner, rise }: typeof solid): boolean =>
    rise === solid.rise
      ? [1, -1].some((step) => grid.wrapTurn(solid.corner + step) === corner)
      : corner === solid.corner;
  const open = corners.filter((each) => each.isEmpty && isBeside(each));
  const facing = (each: typeof solid): number =>
    (dot(normal, difference(each.point, solid.point)) / distance(solid.point, each.point)) *
    (each.rise > solid.rise ? UPWARD_BIAS : 1);
  return least(open, (each) => -facing(each)) ?? nearest(corners);
}
