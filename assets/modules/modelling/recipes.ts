import type { Area, ConstraintSpec } from '#model';

/** Asks for a material at the corners of one level. Level 0 is the floor of the bottom layer. */
export const shape = (material: string, level: number, area: Area = {}): ConstraintSpec => ({
  type: 'shape',
  material,
  height: [level, level],
  ...area,
});

/** What a recipe's other shapes stand out from: this material on the floor, and air above it. */
export const open = (material: string): ConstraintSpec[] => [{ type: 'shape', material: 'air' }, shape(material, 0)];

export const region = (area: Area, weights: Record<string, number>): ConstraintSpec => ({
  type: 'region',
  ...area,
  weights,
});

export const apart = (distance: number, ...modules: string[]): ConstraintSpec => ({
  type: 'separation',
  modules,
  distance,
});

/** Where a field of noise lies between two values. */
export function band(field: NonNullable<Area['noise']>, min: number, max = 1): Area {
  const tidy = (value: number): number => Number(value.toPrecision(3));
  return { noise: { ...field, ...(min > 0 && { min: tidy(Math.min(1, min)) }), ...(max < 1 && { max: tidy(max) }) } };
}
