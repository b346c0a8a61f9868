import { type Cause, smallestClash } from '../explain/causes.ts';
import { type Explained, reasonOf } from '../explain/explain.ts';
import type { Vec3 } from '../grid/places.ts';
import type { Attempt, LocalSolver } from './local-solver.ts';

/** A change that is asked of a world. */
export interface Edit {
  /** The ways to make it, best first. */
  attempts(local: LocalSolver): Iterable<Attempt>;
  /** Where it begins. */
  at: Vec3;
  /** That it failed, as the start of a sentence. */
  failed: string;
  /** The rest of that sentence, when no demand of the recipe is to blame. */
  otherwise(local: LocalSolver): string;
}

/** Each trial opens the whole world. After so many, the demands that are still suspected are all named. */
const MOST_TRIALS = 16;

/** The fewest demands of the recipe that stand in an edit's way. Pins that it could not reach are not suspected. */
function causesOfRefusal(local: LocalSolver, edit: Edit): Cause[] {
  const { recipe, reached } = local;
  const pins = recipe.pins ?? [];
  const far = pins.filter((pin) => reached.size > 0 && !reached.has(local.cellOf(pin)));
  let trials = 0;
  return smallestClash({ ...recipe, pins: pins.filter((pin) => !far.includes(pin)) }, (eased) => {
    if (++trials > MOST_TRIALS) return false;
    const trial = local.under({ ...eased, pins: [...far, ...(eased.pins ?? [])] });
    return !trial.tryEach(edit.attempts(trial));
  });
}

/** Says why an edit failed: that the recipe stands in its way, or else that the kit does. */
export function explainRefusal(local: LocalSolver, edit: Edit): Explained {
  const causes = local.isOverdue ? [] : causesOfRefusal(local, edit);
  const headline =
    causes.length > 0
      ? `${edit.failed} and keep ${causes.length > 1 ? 'all of these' : 'this'}:`
      : `${edit.failed}: ${local.isOverdue ? 'the time limit ran out' : edit.otherwise(local)}.`;
  const reason = reasonOf(headline, causes, []);
  return { status: local.failure, reason, at: edit.at, causes, chains: [], spots: [], sockets: [] };
}
