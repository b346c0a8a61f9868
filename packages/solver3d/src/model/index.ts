// The vocabulary that the baker, the scene and the app share with the solver. Not a public entry point.

export * from '../errors.ts';
export * from '../grid/index.ts';
export * from './area-image.ts';
export * from './bend.ts';
export * from './bend-mesh.ts';
export * from './colour.ts';
export * from './dressing.ts';
export * from './limits.ts';
export * from './materials.ts';
export * from './nearest.ts';
export * from './node-names.ts';
export * from './on-plan.ts';
export * from './open-cells.ts';
export * from './pieces.ts';
export * from './random.ts';
export { readPlan } from './read-plan.ts';
export * from './recipe.ts';
export * from './rules.ts';
export * from './sockets.ts';
export * from './table.ts';
export * from './world.ts';
