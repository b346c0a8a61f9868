export * from './cell-shape.ts';
export * from './faces.ts';
export * from './grid.ts';
export * from './grids.ts';
export * from './lattice.ts';
export * from './places.ts';
export type { Plan } from './plan.ts';
export { PlanGrid, plainFace } from './plan-grid.ts';
export { GRID_NAMES, type GridName, type LevelAxis, type Vec2 } from './tiling.ts';
