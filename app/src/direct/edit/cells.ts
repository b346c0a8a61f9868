import { type Box, byAxis, isWithin, type Vec3 } from '#model';

/** The cells of the grid that a brush of this width covers. */
export function dab(size: Vec3, [x, y, z]: Vec3, width: number): Vec3[] {
  const reach = (width - 1) >> 1;
  return Array.from(
    { length: width * width },
    (_, index): Vec3 => [x - reach + (index % width), y, z - reach + Math.floor(index / width)],
  ).filter((at) => isWithin(size, at));
}

/** The cells from one to another, each sharing a face with the last, so that a quick stroke leaves no gaps in a road. */
export function line(from: Vec3, to: Vec3): Vec3[] {
  const [across, along] = [to[0] - from[0], to[2] - from[2]];
  const steps = Math.abs(across) + Math.abs(along);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const sideways = Math.round((step * Math.abs(across)) / (steps || 1));
    return [from[0] + Math.sign(across) * sideways, from[1], from[2] + Math.sign(along) * (step - sideways)];
  });
}

/** The box of whole columns that has these two cells at its corners. */
export const columnsBetween = (size: Vec3, from: Vec3, to: Vec3): Box => ({
  at: byAxis((axis) => (axis === 1 ? 0 : Math.min(from[axis], to[axis]))),
  size: byAxis((axis) => (axis === 1 ? size[1] : Math.abs(from[axis] - to[axis]) + 1)),
});

/** The cell of the grid that holds a point, or is nearest to it. */
export const nearestCell = (size: Vec3, point: Vec3): Vec3 =>
  byAxis((axis) => Math.max(0, Math.min(size[axis] - 1, Math.floor(point[axis]))));
