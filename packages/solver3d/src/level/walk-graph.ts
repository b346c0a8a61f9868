import type { Lattice } from '../grid/lattice.ts';
import { everyFace, hasFace } from './walkable.ts';

/** What a breadth-first search has reached, nearest first. The three lists run side by side. */
export interface Reached {
  cells: number[];
  steps: number[];
  /** The index of the cell that each was reached from; -1 for those where the search began. */
  parents: number[];
}

export interface SearchOptions {
  canStep?(from: number, to: number): boolean;
  /** The search ends at the first such cell, which is then the last of those reached. */
  isGoal?(cell: number): boolean;
  mostSteps?: number;
}

/** The cells from where a search began to one that it reached: by default, the last. */
export function wayTo({ cells, parents }: Reached, index = cells.length - 1): number[] {
  const way: number[] = [];
  for (let at = index; at >= 0; at = parents[at]) way.push(cells[at]);
  return way.reverse();
}

/** The cells of a map, joined where two walkable faces touch. */
export class WalkGraph {
  /** By cell, the number of the last search that reached it. */
  private readonly visits: Int32Array;
  private searches = 0;

  /** `facesAt` gives a cell's walkable faces. Without it, every cell leads to all its neighbours. */
  constructor(
    readonly lattice: Lattice,
    readonly facesAt: (cell: number) => number = () => everyFace(lattice.grid),
  ) {
    this.visits = new Int32Array(lattice.cellCount);
  }

  /** The other cell that one walks into through a face, or -1. */
  through(cell: number, face: number): number {
    return hasFace(this.facesAt(cell), face) ? this.beyond(cell, face) : -1;
  }

  /** As `through`, for a face that is known to be walkable. */
  private beyond(cell: number, face: number): number {
    const { lattice } = this;
    const other = lattice.neighbour(cell, face);
    return other >= 0 && other !== cell && hasFace(this.facesAt(other), lattice.grid.oppositeNumbers[face])
      ? other
      : -1;
  }

  neighbours(cell: number): number[] {
    const found: number[] = [];
    for (let face = 0; face < this.lattice.grid.faces.length; face++) {
      const other = this.through(cell, face);
      if (other >= 0) found.push(other);
    }
    return found;
  }

  /** The face through which one walks from a cell into another, or -1. */
  faceTo(cell: number, other: number): number {
    return this.lattice.grid.faces.findIndex((_, face) => this.through(cell, face) === other);
  }

  search(from: Iterable<number>, { canStep, isGoal, mostSteps = Infinity }: SearchOptions = {}): Reached {
    const { visits } = this;
    const faceCount = this.lattice.grid.faces.length;
    const search = ++this.searches;
    const reached: Reached = { cells: [], steps: [], parents: [] };
    const { cells, steps, parents } = reached;
    const reachesGoal = (cell: number, parent: number): boolean | undefined => {
      visits[cell] = search;
      cells.push(cell);
      steps.push(parent < 0 ? 0 : steps[parent] + 1);
      parents.push(parent);
      return isGoal?.(cell);
    };
    for (const cell of from) if (visits[cell] !== search && reachesGoal(cell, -1)) return reached;
    for (let next = 0; next < cells.length && steps[next] < mostSteps; next++) {
      const cell = cells[next];
      const faces = this.facesAt(cell);
      for (let face = 0; face < faceCount; face++) {
        const other = hasFace(faces, face) ? this.beyond(cell, face) : -1;
        if (other < 0 || visits[other] === search || canStep?.(cell, other) === false) continue;
        if (reachesGoal(other, next)) return reached;
      }
    }
    return reached;
  }

  /** A shortest way between two cells, with both of them, if there is one. */
  way(from: number, to: number, options?: SearchOptions): number[] | undefined {
    const reached = this.search([from], { ...options, isGoal: (cell) => cell === to });
    return reached.cells.at(-1) === to ? wayTo(reached) : undefined;
  }

  /** The walkable cells, as the pieces that they fall into when only these steps can be taken. */
  networks(canStep?: SearchOptions['canStep']): number[][] {
    const before = this.searches;
    const networks: number[][] = [];
    for (let cell = 0; cell < this.visits.length; cell++)
      if (this.visits[cell] <= before && this.facesAt(cell) !== 0)
        networks.push(this.search([cell], { canStep }).cells);
    return networks;
  }
}
