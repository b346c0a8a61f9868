import { definitionOf, describeConstraint } from '../constraints/registry.ts';
import { MAP_SIDES, type MapSide } from '../grid/faces.ts';
import type { ConstraintSpec, Pin, SettledRecipe } from '../model/recipe.ts';

/** One demand of a recipe, with its description. */
export type Cause = { text: string } & (
  | { kind: 'pin'; pin: Pin }
  | { kind: 'border'; face: MapSide; label: string }
  | { kind: 'constraint'; constraint: ConstraintSpec }
  | { kind: 'closedEdges' | 'pruneSmallerRegions' }
);

const isSoft = (spec: ConstraintSpec): boolean => definitionOf(spec.type).isSoft?.(spec) ?? false;

/** All that a recipe demands. What only leans on choices is left out, since it cannot fail. */
export function causesOf({
  pins = [],
  border = {},
  constraints = [],
  closedEdges,
  pruneSmallerRegions,
}: SettledRecipe): Cause[] {
  const causes: Cause[] = [];
  if (closedEdges) causes.push({ kind: 'closedEdges', text: 'Closed edges' });
  if (pruneSmallerRegions) causes.push({ kind: 'pruneSmallerRegions', text: 'One region' });
  for (const face of MAP_SIDES) {
    const label = border[face];
    if (label !== undefined) causes.push({ kind: 'border', face, label, text: `The ${face} border ${label}` });
  }
  for (const constraint of constraints)
    if (!isSoft(constraint)) causes.push({ kind: 'constraint', constraint, text: describeConstraint(constraint) });
  for (const pin of pins) causes.push({ kind: 'pin', pin, text: `"${pin.module}" pinned at ${pin.at.join(', ')}` });
  return causes;
}

/** The recipe with no demands but these. */
export function withOnly(recipe: SettledRecipe, causes: Cause[]): SettledRecipe {
  const kept = new Set(causes.flatMap((cause) => (cause.kind === 'constraint' ? cause.constraint : [])));
  return {
    ...recipe,
    pins: causes.flatMap((cause) => (cause.kind === 'pin' ? cause.pin : [])),
    border: Object.fromEntries(causes.flatMap((cause) => (cause.kind === 'border' ? [[cause.face, cause.label]] : []))),
    constraints: [...(recipe.constraints ?? []).filter(isSoft), ...kept],
    closedEdges: causes.some(({ kind }) => kind === 'closedEdges'),
    pruneSmallerRegions: causes.some(({ kind }) => kind === 'pruneSmallerRegions'),
  };
}

/** Of a failing recipe's demands, a set that fails by itself and from which none can be dropped. */
export function smallestClash(recipe: SettledRecipe, fails: (eased: SettledRecipe) => boolean): Cause[] {
  // Halves are dropped before single demands, so that two pins among hundreds are found in a few dozen trials.
  let kept = causesOf(recipe);
  for (let span = kept.length; span > 0; span = span === 1 ? 0 : (span + 1) >> 1)
    for (let at = 0; at < kept.length; ) {
      const rest = kept.toSpliced(at, span);
      if (fails(withOnly(recipe, rest))) kept = rest;
      else at += span;
    }
  return kept;
}
