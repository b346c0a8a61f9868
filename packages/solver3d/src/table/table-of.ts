import type { Rules } from '../model/rules.ts';
import type { Table } from '../model/table.ts';

/** A table for bare rules, whose modules are named by tile number. */
export const tableOf = (rules: Rules): Table => ({
  format: 'mortise-table',
  version: 1,
  ...(rules.grid && { grid: rules.grid }),
  prototypes: rules.weights.map((_, tile) => ({ module: String(tile), turns: [0] })),
  rules,
});
