import type { Recipe } from '#model';
import { defaultSize } from '#solver3d';
import { checkStructure } from '../check/check.ts';
import { findUnplaceable } from '../check/placement.ts';
import type { OpenedTable } from './open-table.ts';

const NO_SOCKETS =
  'No two modules may touch. If the kit has no sockets yet, "mortise infer" proposes them; from Blender, export with Custom Properties ticked.';

/** What keeps a kit from filling the recipe's grid, in terms of its modules, faces and flags. */
export function kitAtFault({ table, kit }: OpenedTable, recipe: Recipe): string[] {
  if (Object.values(table.rules.allowed).every((rows) => rows.every((row) => row.length === 0))) return [NO_SOCKETS];
  // Bare rules have no sockets or flags to speak of.
  if (table.prototypes.every(({ sockets }) => !sockets)) return [];
  const asked = { recipe: { size: defaultSize(table), ...recipe } };
  // Only with the kit can changes be tried.
  const findings = kit
    ? checkStructure({ ...kit, ...asked }, { ...table, ...asked })
    : findUnplaceable({ ...table, ...asked });
  return findings.flatMap(({ severity, message }) => (severity === 'error' ? message : []));
}
