import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { cellCount, type Recipe, type Table } from '#model';
import { Run } from '#solver3d';
import { openTable, TABLE_HELP } from './open-table.ts';
import { runWithProgress } from './progress.ts';
import { type RecipeFlags, recipeOf, withRecipeFlags } from './recipe-flags.ts';
import { EXIT, say } from './report.ts';
import { type OutputFlags, withOutputFlags, worldWriter } from './write-world.ts';

/**
 * Up to this many cells, a run is over before V8's optimiser has worked through its queue, which it
 * does several times as fast without inlining. A longer run needs the better code.
 */
const SHORT_RUN = 10_000;

function finiteWorld(table: Table, recipe: Recipe): { result: ReturnType<Run['result']>; what: string } {
  const run = new Run(table, recipe);
  runWithProgress(run);
  return { result: run.result(), what: `${run.size.join('x')} world with seed ${run.seed}` };
}

async function generate(argument: string, flags: RecipeFlags & OutputFlags): Promise<void> {
  setFlagsFromString('--no-turbo-inlining');
  const opened = await openTable(argument);
  const recipe = recipeOf(opened.table, flags);
  if (flags.endless || (recipe.size && cellCount(recipe.size) > SHORT_RUN)) setFlagsFromString('--turbo-inlining');
  if (flags.recipe !== undefined) opened.inputs.push(flags.recipe);
  const write = await worldWriter(opened, flags);
  const solve = flags.endless ? (await import('./endless-window.ts')).endlessWindow : finiteWorld;
  const { result, what } = solve(opened.table, recipe, flags);
  if (result.status === 'solved') {
    say(`Wrote a ${what} to ${await write(result.world)}`);
  } else {
    say(
      `${argument}: ${result.status === 'impossible' ? `a ${what} is impossible` : `gave up on a ${what}`}. ${result.reason}`,
    );
    if (result.status === 'impossible' && !flags.endless)
      (await import('./kit-at-fault.ts')).kitAtFault(opened.table, recipe).forEach(say);
    process.exitCode = EXIT.failed;
  }
}

export const command = new Command('generate')
  .description('make a world')
  .argument('<kit>', TABLE_HELP)
  .action(generate);
withRecipeFlags(withOutputFlags(command));
