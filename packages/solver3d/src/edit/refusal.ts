import { smallestClash } from '../explain/causes.ts';
import type { Explained } from '../explain/explain.ts';
import type { Vec3 } from '../grid/places.ts';
import type { SettledRecipe } from '../model/recipe.ts';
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

/** Says why an edit failed: the fewest demands of the recipe that stand in its way, or else that the kit does. */
export function explainRefusal(local: LocalSolver, edit: Edit): Explained {
  const fails = (eased: SettledRecipe): boolean => {
    const trial = local.under(eased);
    return !trial.tryEach(edit.attempts(trial));
  };
  const causes = smallestClash(local.recipe, fails);
  const lines =
    causes.length === 0
      ? [`${edit.failed}: ${edit.otherwise(local)}.`]
      : [
          `${edit.failed} and keep ${causes.length > 1 ? 'all of these' : 'this'}:`,
          ...causes.map(({ text }) => `  - ${text}`),
        ];
  return { status: local.failure, reason: lines.join('\n'), at: edit.at, causes, chains: [], spots: [], sockets: [] };
}
