import { cellCount } from '../grid/places.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import { type Problem, Solver } from '../solver/index.ts';

/** Turns a recipe into the problem that failed, or a variant of it. */
export type ProblemMaker = (recipe: SettledRecipe) => Problem;

/** Each trial gives up after this much work without progress, and all of them together get this much. */
const TRIAL_BUDGET = 100_000;
const MOST_WORK = 1e7;
/** A proof that needs more steps than this is not waited for. */
const PROOF_STEPS = 2000;

/** Short runs of variants of a failed recipe. Once their work is spent, they find nothing more. */
export class Trials {
  private work = 0;

  constructor(readonly problemFor: ProblemMaker) {}

  /** Undefined when there is no work left to find out. */
  isImpossible(recipe: SettledRecipe, steps = PROOF_STEPS): boolean | undefined {
    const status = this.run(recipe, true, (solver) => solver.advance(steps));
    return status && status === 'impossible';
  }

  isSolved(recipe: SettledRecipe): boolean {
    return this.run(recipe, false, (solver) => solver.finish()) === 'solved';
  }

  private run<T>(recipe: SettledRecipe, isThorough: boolean, go: (solver: Solver) => T): T | undefined {
    this.work += cellCount(recipe.size) / 4;
    if (this.work > MOST_WORK) return undefined;
    const solver = new Solver({ ...this.problemFor(recipe), isThorough, budget: TRIAL_BUDGET });
    const outcome = go(solver);
    this.work += solver.work;
    return outcome;
  }
}
