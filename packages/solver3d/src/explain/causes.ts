import { FACES, type Face } from '../model/faces.ts';
import type { ConstraintSpec, Pin, SettledRecipe } from '../model/recipe.ts';
import type { Problem } from '../search/problem.ts';
import { Search } from '../search/search.ts';

/** One demand of a recipe, with its description. */
export type Cause = { text: string } & (
  | { kind: 'pin'; pin: Pin }
  | { kind: 'border'; face: Face; label: string }
  | { kind: 'constraint'; constraint: ConstraintSpec }
  | { kind: 'closedEdges' }
);

/** Turns a recipe into the problem that failed, or a variant of it. */
export type ProblemMaker = (recipe: SettledRecipe) => Problem;

/** Each trial gets this far, and all of them together this much work. */
const TRIAL_STEPS = 2000;
const TRIAL_BUDGET = 100_000;
const MOST_WORK = 2e7;

function causesOf({ pins = [], border = {}, constraints = [], closedEdges }: SettledRecipe): Cause[] {
  const causes: Cause[] = closedEdges ? [{ kind: 'closedEdges', text: 'closed edges' }] : [];
  for (const face of FACES) {
    const label = border[face];
    if (label !== undefined) causes.push({ kind: 'border', face, label, text: `the ${face} border ${label}` });
  }
  for (const constraint of constraints)
    causes.push({ kind: 'constraint', constraint, text: `the constraint ${JSON.stringify(constraint)}` });
  for (const pin of pins) causes.push({ kind: 'pin', pin, text: `"${pin.module}" pinned at ${pin.at.join(', ')}` });
  return causes;
}

/** The recipe with no demands but these. */
export const withOnly = (recipe: SettledRecipe, causes: Cause[]): SettledRecipe => ({
  ...recipe,
  pins: causes.flatMap((cause) => (cause.kind === 'pin' ? cause.pin : [])),
  border: Object.fromEntries(causes.flatMap((cause) => (cause.kind === 'border' ? [[cause.face, cause.label]] : []))),
  constraints: causes.flatMap((cause) => (cause.kind === 'constraint' ? cause.constraint : [])),
  closedEdges: causes.some(({ kind }) => kind === 'closedEdges'),
});

/** Of an impossible recipe's demands, a set that is impossible by itself and from which none can be dropped. */
export function conflictingCauses(recipe: SettledRecipe, problemFor: ProblemMaker): Cause[] {
  let work = 0;
  function isImpossible(eased: SettledRecipe): boolean {
    if (work > MOST_WORK) return false;
    const search = new Search({
      ...problemFor(eased),
      isThorough: true,
      budget: TRIAL_BUDGET,
    });
    const status = search.advance(TRIAL_STEPS);
    work += search.wave.work + search.wave.cells.length / 4;
    return status === 'impossible';
  }
  return smallestClash(recipe, isImpossible);
}

/** Of the demands of a recipe that `fails`, a set that fails by itself and from which none can be dropped. */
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
