import { InputError } from '../errors.ts';
import type { Vec3 } from '../grid/places.ts';
import type { Plan } from '../grid/plan.ts';
import { LIMITS } from './limits.ts';
import { list, number, object, type Reader, whole } from './readers.ts';

export function checkQuadCount(count: number, what: string): void {
  if (count > LIMITS.quads) throw new InputError(`${what} has about ${count} quads, and the limit is ${LIMITS.quads}.`);
}

const mesh = object<Plan>(
  { points: list(list(number(), 3) as Reader<Vec3>), quads: list(list(whole(0), 4) as Reader<Plan['quads'][number]>) },
  'points',
  'quads',
);

/** Checks a plan's points and quads. */
export const readPlan: Reader<Plan> = (value, path) => {
  const plan = mesh(value, path);
  checkQuadCount(plan.quads.length, path);
  if (plan.quads.length === 0) throw new InputError(`${path} has no quads.`);
  const owners = new Map<string, number>();
  plan.quads.forEach((corners, quad) => {
    if (new Set(corners).size < corners.length || corners.some((point) => point >= plan.points.length))
      throw new InputError(
        `${path}.quads[${quad}] must name four different points, of the ${plan.points.length} that there are.`,
      );
    corners.forEach((from, side) => {
      const edge = `${from} to ${corners[(side + 1) % corners.length]}`;
      if (owners.has(edge))
        throw new InputError(
          `${path}: quads ${owners.get(edge)} and ${quad} both run from point ${edge}. One of them is upside down, or three quads share that side.`,
        );
      owners.set(edge, quad);
    });
  });
  return plan;
};
