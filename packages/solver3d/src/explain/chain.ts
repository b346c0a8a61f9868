import type { Face } from '../grid/faces.ts';
import { gridOf } from '../grid/grids.ts';
import { cellPlace, type Vec3 } from '../grid/places.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Prototype, Table } from '../model/table.ts';
import { type Problem, traceConflict } from '../solver/index.ts';

/** A cell that limits its neighbour: what could still stand there, and what that shows on the face between them. */
export interface Link {
  at: Vec3;
  face: Face;
  modules: string[];
  sockets: string[];
}

/** Where nothing fits, what was last left there, and the chains of faces that lead to it, each from its source. */
export interface DeadEnd {
  at: Vec3;
  modules: string[];
  chains: Link[][];
}

/** The conflict of an impossible problem, in the kit's words. Undefined if only a search finds one. */
export function findDeadEnd(table: Table, problem: Problem): DeadEnd | undefined {
  const trace = traceConflict(problem);
  if (!trace) return undefined;
  const prototypes = prototypesByTile(table);
  const { faces } = gridOf(table);
  const distinct = (tiles: number[], read: (prototype: Prototype) => string | undefined): string[] => [
    ...new Set(tiles.flatMap((tile) => read(prototypes[tile]) ?? [])),
  ];
  const modulesOf = (tiles: number[]): string[] => distinct(tiles, ({ module }) => module);
  return {
    at: cellPlace(problem.size, trace.cell),
    modules: modulesOf(trace.tiles),
    chains: trace.chains.map((links) =>
      links.map(({ cell, face, tiles }) => ({
        at: cellPlace(problem.size, cell),
        face: faces[face],
        modules: modulesOf(tiles),
        sockets: distinct(tiles, ({ sockets }) => sockets?.[faces[face]]),
      })),
    ),
  };
}
