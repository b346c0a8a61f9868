import { gridOf } from '../grid/grids.ts';
import type { Vec3 } from '../grid/places.ts';
import { addTo } from '../model/counts.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Table } from '../model/table.ts';
import type { Failure, SolveResult } from '../solver/index.ts';
import { PITCH } from './passes.ts';
import type { Columns, Patch } from './patch.ts';

/** The sides tried for the motif. Between them they suit every period up to 12. */
const SIDES = [12, 8, 10, 9, 7, 11, 6, 4, 16];
/** The motif is the best of so many, which together cost about as much as one block. */
const CANDIDATES = 16;

/** Solves some columns with no rim: with free sides, or wrapping round. */
type Fill = (columns: Columns, wraps: boolean) => SolveResult;

/** By module, its share of the cells. */
function mixOf(table: Table, tiles: Uint16Array): Map<string, number> {
  const prototypes = prototypesByTile(table);
  const mix = new Map<string, number>();
  for (const tile of tiles) addTo(mix, prototypes[tile].module, 1 / tiles.length);
  return mix;
}

/** The share of cells that two mixes have in common, from 0 to 1. */
const overlap = (one: Map<string, number>, other: Map<string, number>): number =>
  [...one].reduce((sum, [module, share]) => sum + Math.min(share, other.get(module) ?? 0), 0);

/**
 * A small patch that wraps round, or why the kit has none. Every block is solved within a rim cut from it, and a rim
 * that lies all in one hall or one lake would fill the world with that. So it is the candidate whose mix of modules is
 * most like a finite world's.
 */
export function findMotif(table: Table, height: number, fill: Fill): Patch | Failure {
  const period = Math.max(...gridOf(table).period);
  // Candidates lie apart, so that regions by noise don't sway them all alike.
  const square = (side: number, index = 0): Columns => ({ origin: [index * PITCH, 0, 0], size: [side, height, side] });
  const finite = fill(square(PITCH), false);
  const usual = finite.status === 'solved' ? mixOf(table, finite.cells) : new Map<string, number>();

  for (const side of SIDES.map((cells) => (cells % period === 0 ? cells : cells * period))) {
    let best: Patch | undefined;
    let bestOverlap = -1;
    for (let index = 0; index < CANDIDATES; index++) {
      const result = fill(square(side, index), true);
      // Failures are slow, and one is seldom alone.
      if (result.status !== 'solved') break;
      const common = overlap(mixOf(table, result.cells), usual);
      if (common > bestOverlap) [best, bestOverlap] = [{ ...square(side), tiles: result.cells }, common];
    }
    if (best) return best;
  }

  const at: Vec3 = [0, 0, 0];
  return finite.status === 'impossible'
    ? {
        status: 'impossible',
        at,
        reason: `This kit cannot go on for ever: it cannot even fill ${PITCH}x${PITCH} columns, ${height} cells high.`,
      }
    : {
        status: 'gave-up',
        at,
        reason: `This kit seems unable to go on for ever: no patch of it, ${height} cells high, was found that repeats.`,
      };
}
