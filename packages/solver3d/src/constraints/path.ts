import type { LevelAxis } from '../grid/tiling.ts';
import { roomFaces } from '../level/rooms.ts';
import { everyFace, type FaceBits } from '../level/walkable.ts';
import { cellNamed } from '../model/names.ts';
import { list, type Reader, text, triple } from '../model/readers.ts';
import type { PathEnd, SpecOf } from '../model/recipe.ts';
import type { Constraint, Wish } from '../solver/index.ts';
import { countCells } from './count.ts';
import { Cuts } from './cuts.ts';
import {
  type Context,
  checkBounds,
  type Definition,
  firstParts,
  onlyWhereAsked,
  refuteAll,
  walkableFor,
} from './definition.ts';
import { required, whole } from './fields.ts';
import { join } from './join.ts';
import { layFirst, lengthen, pickFarCell, planWay, wayQuery, wishesAlong } from './long-ways.ts';
import { type Mend, mender } from './mender.ts';
import { mirrorAxes } from './symmetry.ts';
import { Ways } from './ways.ts';
import { boundsWords, placeWords } from './words.ts';

/** A cell, or the tiles of which one stands wherever the end is. */
type End = number | Set<number>;

interface Lengths {
  minLength: number;
  maxLength: number;
}

/** One can walk between all the ends. A way is laid first; short cuts that have grown beside it are walled off after. */
const walkBetween =
  (
    faces: FaceBits,
    rooms: FaceBits,
    ends: End[],
    { minLength, maxLength }: Lengths,
    mirrors: LevelAxis[],
  ): Constraint =>
  (board) => {
    const ways = new Ways(board, faces, mirrors);
    const { graph, map, router } = ways;
    const sets = ends.map((end) =>
      typeof end === 'number' ? ways.walkable : board.tiles((tile) => end.has(tile) && faces[tile]),
    );
    for (const end of ends) if (typeof end === 'number') board.keep(end, ways.walkable);
    const [first, last] = [ends[0], ends[ends.length - 1]];
    const areTooFar =
      typeof first === 'number' &&
      typeof last === 'number' &&
      maxLength < Infinity &&
      !map.way(first, last, { mostSteps: maxLength });
    if (
      areTooFar ||
      minLength >= (first === last && typeof first === 'number' ? 1 : board.cellCount) ||
      sets.some(({ tiles }) => tiles.length === 0)
    )
      refuteAll(board);
    let plan: number[] = [];
    let attempts = 0;

    /** Where an end stands already, apart from these cells; or -1. */
    function cellOf(index: number, taken: number[]): number {
      const end = ends[index];
      if (typeof end === 'number') return end;
      for (let cell = 0; cell < board.cellCount; cell++)
        if (board.test(cell, sets[index]) === 'yes' && !taken.includes(cell)) return cell;
      return -1;
    }

    function* layWays(): Generator<Wish> {
      const cells: number[] = [];
      for (const [index, set] of sets.entries()) {
        const standing = cellOf(index, cells);
        const cell =
          standing >= 0
            ? standing
            : pickFarCell(ways, set, cells[0] ?? ends.find((end) => typeof end === 'number'), maxLength);
        if (cell === undefined) return;
        cells.push(cell);
        yield [cell, set];
      }
      const isMeasured = minLength > 0 || maxLength < Infinity;
      if (isMeasured) {
        const direct = planWay(ways, cells[0], cells[cells.length - 1], maxLength < Infinity);
        plan = lengthen(ways, direct, minLength, maxLength);
        // Where the kit has the pieces, a way that was made longer gets no side openings, and so no short cuts.
        if (plan.length > direct.length)
          for (const [cell, used] of [...ways.facesAlong(plan)].slice(1, -1))
            yield [cell, router.tilesWith(used, everyFace(board.grid) & ~used)];
        yield* wishesAlong(ways, plan);
      }
      for (let leg = 1; leg < cells.length - +isMeasured; leg++)
        if (cells[leg] !== cells[leg - 1]) yield* router.lay(wayQuery(ways, cells[leg - 1], cells[leg]));
    }

    function findMend(): { mend: Mend; left: number } | undefined {
      const cells: number[] = [];
      for (const index of ends.keys()) cells.push(cellOf(index, cells));
      const afresh = { mend: layFirst(ways, layWays), left: board.cellCount };
      if (cells.includes(-1)) return afresh;
      const apart = new Set(cells);
      const network = graph.search([cells[0]], { isGoal: (cell) => apart.delete(cell) && apart.size === 0 }).cells;
      ways.spendOn(network);
      if (apart.size > 0) {
        const [one, other] = [network, graph.search([...apart].slice(0, 1)).cells].sort((a, b) => a.length - b.length);
        // In a mirrored world a way to the other's image is as good, and stays on this side of the mirror.
        const others = new Set([...other, ...other.flatMap((cell) => ways.twinsOf(cell))]);
        for (const cell of one) others.delete(cell);
        return { mend: join(ways, one, ++attempts, { others }), left: apart.size };
      }
      const cuts = new Cuts(ways, rooms, plan);
      const way = cuts.stretch(cells[0], cells[cells.length - 1], minLength);
      if (!way || way.length - 1 > maxLength) return afresh;
      return cuts.size > 0 ? { mend: cuts.mend(way, ++attempts), left: cuts.size } : undefined;
    }

    return mender(board, {
      opening: layFirst(ways, layWays),
      review: findMend,
      began() {
        [plan, attempts] = [[], 0];
      },
    });
  };

const namesIn = ({ cells }: SpecOf<'path'>): string[] => cells.filter((end) => typeof end === 'string');

function build(spec: SpecOf<'path'>, { table, recipe }: Context): Constraint[] {
  const { cells, minLength = 0, maxLength = Infinity } = spec;
  checkBounds('The length of a path', minLength, maxLength);
  const faces = walkableFor('path', table);
  const ends = cells.map((end) => (typeof end === 'string' ? firstParts(table, [end]) : cellNamed(recipe.size, end)));
  const names = namesIn(spec);
  const counts = [...new Set(names)].map((name) => {
    const { length } = names.filter((each) => each === name);
    return countCells({ tiles: firstParts(table, [name]), min: length, max: length });
  });
  return ends.length > 0
    ? [walkBetween(faces, roomFaces(table, faces), ends, { minLength, maxLength }, mirrorAxes(recipe)), ...counts]
    : [];
}

/** A cell may be typed as `4,0,4`; any other text is a name. */
const readEnd: Reader<PathEnd> = (value, path) =>
  (typeof value === 'string' && !/^[\s\d+-]+[x×,]/i.test(value) ? text : triple())(value, path);

export const path: Definition<'path'> = {
  title: 'Path',
  needs: 'walkable',
  fields: {
    cells: required({ input: 'ends', label: 'End', read: list(readEnd) }, []),
    minLength: whole('Least steps', 0),
    maxLength: whole('Most steps', 0),
  },
  describe({ cells, minLength, maxLength }) {
    const length = minLength || maxLength !== undefined ? ` of ${boundsWords(minLength, maxLength)} steps` : '';
    return `A way${length} joins ${cells.map((end) => (typeof end === 'string' ? end : placeWords(end))).join(' and ')}`;
  },
  needsRoom: ({ minLength = 0 }) => minLength > 0,
  enables: (spec, table) => onlyWhereAsked(table, namesIn(spec)),
  build: (specs, context) => specs.flatMap((spec) => build(spec, context)),
};
