import {
  byAxis,
  cellCount,
  cellIndex,
  cellPlace,
  FACES,
  type Face,
  isWithin,
  mateOf,
  NORMALS,
  type Table,
  type Vec3,
} from '#model';
import { type Neighbours, neighboursOf } from './tiles.ts';

/** More layers than this behave like the ones in the middle. */
const LAYERS = 16;

/** Why a tile can't stand in a place: what it would touch there, or a face for which no neighbour is left. */
export type Cause = { kind: 'weight' | 'between' } | { kind: 'wall' | 'border' | 'neighbour'; face: Face };

/**
 * Strikes out, on a miniature of the grid, every tile that has no possible neighbour on some face, and remembers why.
 * The miniature has a place for each edge and one for all that lies between them, in every layer.
 */
export class Elimination {
  readonly size: Vec3;
  readonly neighbours: Neighbours;
  /** By place, then tile. `step` rises with each one struck out for want of a neighbour. */
  readonly causes: ((Cause & { step?: number }) | undefined)[][];
  /** The first place for which no tile was left, at which elimination stopped. */
  readonly emptied: number | undefined;
  private steps = 0;

  constructor(
    private readonly table: Table,
    private readonly fullSize: Vec3,
  ) {
    this.size = byAxis((axis) => Math.min(fullSize[axis], axis === 1 ? LAYERS : 3));
    this.neighbours = neighboursOf(table.rules);
    const refusal = this.refusals();
    this.causes = Array.from({ length: cellCount(this.size) }, (_, place) => {
      const walls = FACES.filter((face) => this.beside(place, face).length === 0);
      return table.prototypes.map((_, tile) => refusal(tile, walls));
    });
    this.emptied = this.propagate();
  }

  /** The places that may lie at a face of this one. A place that stands for several cells lies beside itself. */
  beside(place: number, face: Face): number[] {
    const [at, axis] = [cellPlace(this.size, place), FACES.indexOf(face) >> 1];
    const next = byAxis((each) => at[each] + NORMALS[face][each]);
    if (!isWithin(this.size, next)) return [];
    const isFolded = this.fullSize[axis] > this.size[axis] && at[axis] === this.size[axis] >> 1;
    return [cellIndex(this.size, ...next), ...(isFolded ? [place] : [])];
  }

  /** Returns what, if anything, keeps a tile from a place that touches these sides of the grid. */
  private refusals(): (tile: number, walls: Face[]) => Cause | undefined {
    const { rules, prototypes, recipe } = this.table;
    const pinned = new Set(recipe?.pins?.map(({ module }) => module));
    const touching = new Map(Object.entries(rules.boundary ?? {}).map(([face, tiles]) => [face, new Set(tiles)]));
    const between = rules.between && new Set(rules.between);
    const borders = new Map(Object.entries(recipe?.border ?? {}).map(([face, label]) => [face, mateOf(label)]));
    return (tile, walls) => {
      const { module, sockets } = prototypes[tile];
      if (rules.weights[tile] === 0 && !pinned.has(module)) return { kind: 'weight' };
      if (!walls.includes('top') && !walls.includes('bottom') && between?.has(tile) === false)
        return { kind: 'between' };
      for (const face of walls) if (touching.get(face)?.has(tile) === false) return { kind: 'wall', face };
      for (const face of walls)
        if (borders.has(face) && borders.get(face) !== sockets?.[face]) return { kind: 'border', face };
      return undefined;
    };
  }

  private propagate(): number | undefined {
    const isEmpty = (place: number): boolean => this.causes[place].every(Boolean);
    const queue = new Set(this.causes.keys());
    for (const place of queue) if (isEmpty(place)) return place;
    for (const place of queue) {
      queue.delete(place);
      const before = this.steps;
      for (const face of FACES) this.revise(place, face);
      if (this.steps === before) continue;
      if (isEmpty(place)) return place;
      for (const face of FACES) for (const next of this.beside(place, face)) queue.add(next);
    }
    return undefined;
  }

  private revise(place: number, face: Face): void {
    const others = this.beside(place, face).map((next) => this.causes[next]);
    if (others.length === 0) return;
    const [causes, first, last] = [this.causes[place], others[0], others[others.length - 1]];
    const rows = this.neighbours[face];
    const isLeft = (other: number): boolean => !first[other] || !last[other];
    for (let tile = 0; tile < rows.length; tile++)
      if (!causes[tile] && !rows[tile].some(isLeft)) causes[tile] = { kind: 'neighbour', face, step: ++this.steps };
  }
}
