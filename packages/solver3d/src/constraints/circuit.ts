import { cellPlace } from '../grid/places.ts';
import { bitOf, type FaceBits, hasFace } from '../level/walkable.ts';
import type { Constraint, Wish } from '../solver/index.ts';
import { network } from './connected.ts';
import { type Definition, ownFaces, refuteAll, walkableFor } from './definition.ts';
import { required, whole } from './fields.ts';
import { detour, layFirst, lengthen, pickCell, planWay, wishesAlong } from './long-ways.ts';
import { mender } from './mender.ts';
import { mirrorAxes } from './symmetry.ts';
import { Ways } from './ways.ts';

/** The first loop, from which the circuit grows, is about so many cells across. */
const FIRST_WIDTH = 4;

/** Every walkable cell leads to exactly two others, and there are at least `minLength` of them. */
const unbranched =
  (faces: FaceBits, minLength: number): Constraint =>
  (board) => {
    const ways = new Ways(board, faces);
    const { graph, map, router, walkable, unwalkable } = ways;
    const allFaces = [...board.grid.faces.keys()];
    const own = ownFaces(board);
    const plain = board.tiles((tile) => [0, 2].includes(own.filter((face) => hasFace(faces[tile], face)).length));
    const cells = Array.from({ length: board.cellCount }, (_, cell) => cell);
    for (const cell of cells) {
      const exits = allFaces.reduce((bits, face) => (board.lattice.exit(cell, face) ? bits | bitOf(face) : bits), 0);
      board.keep(cell, plain);
      board.keep(cell, router.tilesWith(0, exits));
    }
    if (cells.filter((cell) => board.test(cell, walkable) !== 'no').length < Math.max(minLength, 1)) refuteAll(board);

    function* layLoop(): Generator<Wish> {
      const near = (cell: number): number[] => map.search([cell], { mostSteps: FIRST_WIDTH }).cells;
      const start = pickCell(ways, walkable, (cell) => near(cell).length);
      const layerOf = (cell: number): number => cellPlace(board.size, cell)[1];
      const canTurnAt = (cell: number): boolean =>
        layerOf(cell) === layerOf(start ?? 0) && board.test(cell, walkable) !== 'no';
      const turn = start === undefined ? undefined : near(start).findLast(canTurnAt);
      if (start === undefined || turn === undefined) return;
      const out = planWay(ways, start, turn, true);
      const back = out.length > 1 ? detour(ways, [...out, start], out.length - 1, out.length, new Set(out)) : [];
      if (back.length === 0) return;
      const loop = lengthen(ways, [...out, ...back.slice(1)], minLength);
      yield* wishesAlong(ways, loop);
      for (const cell of cells) yield [cell, unwalkable];
    }

    return mender(board, {
      opening: layFirst(ways, layLoop),
      review() {
        const track = cells.filter((cell) => graph.facesAt(cell) !== 0);
        const isRight =
          track.length >= Math.max(minLength, 1) && track.every((cell) => graph.neighbours(cell).length === 2);
        return isRight ? undefined : { mend: layFirst(ways, layLoop), left: 1 };
      },
      began() {},
    });
  };

export const circuit: Definition<'circuit'> = {
  title: 'Circuit',
  needs: 'walkable',
  fields: { minLength: required(whole('Least steps', 0), 40) },
  describe: ({ minLength }) => `All ways form one loop of at least ${minLength} steps`,
  needsRoom: () => true,
  build(specs, { table, recipe }) {
    const faces = walkableFor('circuit', table);
    return [
      network(faces, mirrorAxes(recipe)),
      unbranched(faces, Math.max(...specs.map(({ minLength }) => minLength))),
    ];
  },
};
