import { cellPlace } from '../grid/places.ts';
import { addTo, ranked } from '../model/counts.ts';
import { FACES, type Vec3 } from '../model/faces.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import { Search } from '../search/search.ts';
import type { Failure } from '../solver/solve.ts';
import { type Cause, conflictingCauses, type ProblemMaker, withOnly } from './causes.ts';
import { findDeadEnd, type Link } from './chain.ts';

/** A failure in the recipe's own terms. `reason` says all of it in words. */
export interface Explained extends Failure {
  /** If impossible: demands that cannot all be met, and of which none can be dropped. None, when the kit is at fault. */
  causes: Cause[];
  /** If impossible: the chains of faces that lead to `at`, each from its source. */
  chains: Link[][];
  /** If it gave up: where it struggled, worst first. */
  spots: { at: Vec3; repairs: number }[];
  /** If it gave up: the sockets that most often faced a cell where nothing fitted, worst first. */
  sockets: string[];
}

const some = (words: string[]): string =>
  (words.length > 4 ? [...words.slice(0, 3), `${words.length - 3} more`] : words).join(' or ');

const quoted = (names: string[]): string => some(names.map((name) => `"${name}"`));

function explainImpossible(table: Table, recipe: SettledRecipe, problemFor: ProblemMaker, fallback: Vec3): Explained {
  const causes = conflictingCauses(recipe, problemFor);
  const deadEnd = findDeadEnd(table, problemFor(withOnly(recipe, causes)));
  const { at = fallback, chains = [], modules = [] } = deadEnd ?? {};
  const lines = [
    causes.length === 0
      ? `No world exists: the kit cannot fill a grid of ${recipe.size.join('x')}.`
      : 'No world exists with all of these:',
    ...causes.map(({ text }) => `  - ${text}`),
  ];
  for (const { at: from, face, modules: held, sockets } of chains.flat())
    lines.push(
      `At ${from.join(', ')} only ${quoted(held)} can stand, showing ${some(sockets) || 'its side'} to the ${face}.`,
    );
  // A count fails over the whole grid, and the cell where that is noticed says nothing.
  if (chains.length > 0 || !causes.some((cause) => cause.kind === 'constraint' && cause.constraint.type === 'count'))
    lines.push(
      modules.length > 0
        ? `At ${at.join(', ')} that leaves nothing: only ${quoted(modules)} could stand there.`
        : `Nothing fits at ${at.join(', ')}.`,
    );
  return { status: 'impossible', reason: lines.join('\n'), at, causes, chains, spots: [], sockets: [] };
}

function explainStruggle({ prototypes }: Table, search: Search, fallback: Vec3): Explained {
  const { repairs, deadEnds } = search.troubles;
  const spots = ranked(repairs, 5).map(([cell, count]) => ({
    at: cellPlace(search.wave.lattice.size, cell),
    repairs: count,
  }));
  const counts = new Map<string, number>();
  for (const [key, count] of deadEnds) {
    const label = prototypes[Math.floor(key / 6)].sockets?.[FACES[key % 6]];
    if (label) addTo(counts, label, count);
  }
  const sockets = ranked(counts, 4).map(([label]) => label);
  const where = spots.map((spot) => `${spot.at.join(', ')} (${spot.repairs} repairs)`).join('; ');
  const reason = `No world was found, though one may exist. The solver struggled near ${where}${sockets.length ? `, mostly on sockets ${sockets.join(', ')}` : ''}.`;
  return { status: 'gave-up', reason, at: spots[0]?.at ?? fallback, causes: [], chains: [], spots, sockets };
}

/** Says why a search failed. One that gave up may yet be proved impossible, by propagating in full. */
export function explain(
  table: Table,
  recipe: SettledRecipe,
  problemFor: ProblemMaker,
  search: Search,
  { status, at }: Failure,
): Explained {
  const isImpossible =
    status === 'impossible' || new Search({ ...problemFor(recipe), isThorough: true }).status === 'impossible';
  return isImpossible ? explainImpossible(table, recipe, problemFor, at) : explainStruggle(table, search, at);
}
