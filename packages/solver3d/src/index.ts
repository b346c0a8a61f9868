export { describeConstraint } from './constraints/registry.ts';
export { InputError } from './errors.ts';
export type { Explained } from './explain/explain.ts';
export type { Face, MapSide } from './grid/faces.ts';
export type { Grid } from './grid/grid.ts';
export type { Lattice } from './grid/lattice.ts';
export type { Box, Vec3 } from './grid/places.ts';
export type { GridName } from './grid/tiling.ts';
export type { PlacedPiece } from './model/dressing.ts';
export { blendOf, candidatesOf } from './model/open-cells.ts';
export { type Placement, placer } from './model/pieces.ts';
export type { Random } from './model/random.ts';
export type { ConstraintSpec, Pin, Recipe } from './model/recipe.ts';
export type { Order, Rules } from './model/rules.ts';
export type { Prototype, Table } from './model/table.ts';
export type { Mark, PaletteEntry, World } from './model/world.ts';
export type {
  Answer,
  Board,
  CellMark,
  Constraint,
  Fault,
  SolveOptions,
  Status,
  TileSet,
  Watcher,
  Wish,
} from './solver/index.ts';
export { type Failure, type SolveResult, solve } from './solver/index.ts';
export type { GenerateResult } from './table/conclude.ts';
export { defaultSize, type RunOptions } from './table/problem-of.ts';
export { readRecipe } from './table/read-recipe.ts';
export { type Frame, generate, Run } from './table/run.ts';
export { hasTableChanged, tableHash } from './table/table-hash.ts';
export { tableOf } from './table/table-of.ts';
