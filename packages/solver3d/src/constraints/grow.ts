// The solver fills a map from a front, which pushes a road or a river ahead of it to the far side. A line that is drawn
// before the ground, piece by piece from its open ends, runs as its own weights say.
import { cellIndex } from '../grid/places.ts';
import { bitOf, hasFace } from '../level/walkable.ts';
import { byWeight } from '../model/dressing.ts';
import type { Board, Constraint, TileSet, Wish } from '../solver/index.ts';
import { type Definition, ownFaces, tilesOfNames } from './definition.ts';
import { fraction, MODULES, names } from './fields.ts';
import { power } from './power.ts';
import { Tally } from './tally.ts';
import { untilFull } from './until-full.ts';
import { listed } from './words.ts';

/** So many cells are tried for a beginning, each further from the middle than the last. */
const STARTS = 60;
/** The first lies within this part of the map's width, round its middle. */
const FIRST_SPREAD = 0.35;
/** Factors on a piece's weight for each branch that it adds: while a network is short and has few open ends; and once it is long enough. */
const [SPREADING, CLOSING] = [4, 0.01];
const FEW_ENDS = 3;
/** A network that closes with no more than this part of its share gets a second beginning. */
const STUNTED = 0.4;

interface Growth {
  tiles: Set<number>;
  /** Those that it may begin with. */
  first: Set<number>;
  /** Those of lines that grow later, and may have to cross this one. */
  later: Set<number>;
  share?: number;
  weights: number[];
}

/** By tile, a bit for each face beyond which the line has to go on. */
function exitsOf(board: Board, tiles: Set<number>, { tiles: others }: TileSet): Map<number, number> {
  const bitsOf = (tile: number): number =>
    board.faces.reduce(
      (bits, face) => (others.some((other) => board.allows(tile, face, other)) ? bits : bits | bitOf(face)),
      0,
    );
  return new Map([...tiles].map((tile) => [tile, bitsOf(tile)]));
}

const growLine =
  ({ tiles, first, later, share, weights }: Growth): Constraint =>
  (board) => {
    const { random, size } = board;
    const tally = new Tally(
      board,
      board.tiles((tile) => tiles.has(tile)),
    );
    const faces = ownFaces(board);
    const others = board.tiles((tile) => !tiles.has(tile));
    const exits = exitsOf(board, tiles, others);
    const branchesOf = (tile: number): number => faces.filter((face) => hasFace(exits.get(tile) ?? 0, face)).length - 2;
    /** Cells that the line has reached, oldest first. */
    const ends = new Set<number>();
    const wished = new Map<number, TileSet>();
    /** Cells that it could still begin in. */
    const doubtful = new Set<number>();
    let starts = 0;

    function draw(cell: number, among: Set<number>): Wish | undefined {
      const isShort = tally.yes < (share ?? 1) * board.cellCount;
      const lean = isShort ? (share !== undefined && ends.size < FEW_ENDS ? SPREADING : 1) : CLOSING;
      // It begins with a junction, or it might close into a small ring at once.
      const strength = tally.yes === 0 ? 3 : 1;
      const choices = board.candidates(cell).tiles.filter((tile) => among.has(tile));
      const drawn = byWeight(
        choices.map((tile) => ({ tile, weight: weights[tile] * power(lean, strength * branchesOf(tile)) })),
        random.fraction(),
      );
      if (!drawn) return undefined;
      // A bridge can still take the place of a piece that runs the same way.
      const set = board.tiles(
        (tile) => tile === drawn.tile || (later.has(tile) && exits.get(tile) === exits.get(drawn.tile)),
      );
      wished.set(cell, set);
      return [cell, set];
    }

    function isDrawn(cell: number): boolean {
      const set = wished.get(cell);
      return board.tile(cell) >= 0 || (set !== undefined && board.test(cell, set) === 'yes');
    }

    return untilFull({
      update(changed) {
        tally.update(changed);
        for (const cell of changed) {
          if (tally.isYes(cell)) ends.add(cell);
          if (tally.isMaybe(cell)) doubtful.add(cell);
        }
        return undefined;
      },
      wish() {
        for (const cell of ends) {
          ends.delete(cell);
          if (tally.isYes(cell) && !isDrawn(cell)) return draw(cell, tiles);
        }
        while (tally.yes <= STUNTED * (share ?? 0) * board.cellCount && starts < STARTS) {
          const spread = FIRST_SPREAD + ((1 - FIRST_SPREAD) * starts++) / STARTS;
          const [x, z] = [0, 2].map((axis) => Math.floor(size[axis] * (0.5 + spread * (random.fraction() - 0.5))));
          const wish = draw(cellIndex(size, x, 0, z), first);
          if (wish) return wish;
        }
        // A line with no share is the only one, even where another would suit a road that grows later.
        for (const cell of share === undefined ? doubtful : []) {
          doubtful.delete(cell);
          if (tally.isMaybe(cell)) return [cell, others];
        }
        return undefined;
      },
    });
  };

export const grow: Definition<'grow'> = {
  title: 'Grow a line first',
  fields: { modules: MODULES, from: names('Beginning with'), share: fraction('Percent of the map') },
  describe: ({ modules }) => `Grow ${listed(modules)} first`,
  isSoft: () => true,
  build: (specs, { table }) =>
    specs.map(({ modules, from = modules, share }, at) =>
      growLine({
        tiles: tilesOfNames(table, modules),
        first: tilesOfNames(table, from),
        later: tilesOfNames(
          table,
          specs.slice(at + 1).flatMap((spec) => spec.modules),
        ),
        share,
        weights: table.rules.weights,
      }),
    ),
};
