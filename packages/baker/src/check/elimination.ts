import { type Face, gridOf, isSide, type MapSide, mateOf, type Table, type Vec3, type Wrap } from '#model';
import { miniatureOf, type Place } from './miniature.ts';
import { supportOf } from './neighbours.ts';

/** Why a tile can't stand in a place: what it would touch there, or a face for which no neighbour is left. */
export type Cause =
  | { kind: 'weight' | 'between' }
  | { kind: 'wall' | 'border'; face: Face; side: MapSide }
  | { kind: 'neighbour'; face: Face /** Rises as elimination goes on. */; step: number };

const AXES = ['x', 'y', 'z'] as const;

/** Arc consistency on a miniature of the map, which remembers why it struck out each tile. */
export class Elimination {
  readonly places: Place[];
  /** By place, then tile. */
  readonly causes: (Cause | undefined)[][];
  /** The first place for which no tile was left, at which elimination stopped. */
  readonly emptied: number | undefined;
  private readonly wrap: Wrap;

  constructor(
    readonly table: Table,
    readonly size: Vec3,
  ) {
    const wrapped = table.recipe?.constraints?.flatMap((spec) => (spec.type === 'wrap' ? spec.axes : []));
    this.wrap = AXES.map((axis) => Boolean(wrapped?.includes(axis))) as Wrap;
    this.places = miniatureOf(gridOf(table), size, this.wrap);
    this.causes = this.refusals();
    this.emptied = this.propagate();
  }

  /** The places that touch none of the map's four sides. A narrow map has none. */
  get inner(): number[] {
    return [...this.places.keys()].filter((place) => !this.places[place].exits.some(({ face }) => isSide(face)));
  }

  standsIn(places: Iterable<number>, tiles: number[]): boolean {
    return [...places].some((place) => tiles.some((tile) => !this.causes[place][tile]));
  }

  /** What, if anything, keeps each tile from each place, whatever its neighbours are. */
  private refusals(): (Cause | undefined)[][] {
    const { rules, prototypes, recipe } = this.table;
    const pinned = new Set(recipe?.pins?.map(({ module }) => module));
    const allBut = (allowed?: number[]): number[] => {
      const kept = new Set(allowed);
      return allowed ? [...prototypes.keys()].filter((tile) => !kept.has(tile)) : [];
    };
    const unused = [...prototypes.keys()].filter(
      (tile) => rules.weights[tile] === 0 && !pinned.has(prototypes[tile].module),
    );
    const notBetween = allBut(rules.between);
    const notTouching = gridOf(rules).byFace((face) => allBut(rules.boundary?.[face]));
    return this.places.map(({ exits }) => {
      const causes = Array<Cause | undefined>(prototypes.length).fill(undefined);
      const refuse = (tiles: number[], cause: Cause): void => {
        for (const tile of tiles) causes[tile] ??= cause;
      };
      refuse(unused, { kind: 'weight' });
      if (!this.wrap[1] && exits.every(({ face }) => isSide(face))) refuse(notBetween, { kind: 'between' });
      for (const exit of exits) refuse(notTouching[exit.face], { kind: 'wall', ...exit });
      for (const exit of exits) {
        const wanted = mateOf(recipe?.border?.[exit.side] ?? '');
        if (wanted)
          refuse(
            [...prototypes.keys()].filter((tile) => prototypes[tile].sockets?.[exit.face] !== wanted),
            { kind: 'border', ...exit },
          );
      }
      return causes;
    });
  }

  private propagate(): number | undefined {
    const { places, causes } = this;
    const grid = gridOf(this.table);
    const support = supportOf(this.table.rules);
    const left = causes.map((ofPlace): Uint8Array => new Uint8Array(ofPlace.map((cause) => (cause ? 0 : 1))));
    const bare = left.findIndex((tiles) => !tiles.includes(1));
    if (bare >= 0) return bare;

    const arcOf = (place: number, face: Face): number => place * grid.faces.length + grid.faces.indexOf(face);
    const queue = new Set(places.flatMap((_, place) => grid.faces.map((face) => arcOf(place, face))));
    let step = 0;
    for (const arc of queue) {
      queue.delete(arc);
      const [place, face] = [Math.floor(arc / grid.faces.length), grid.faces[arc % grid.faces.length]];
      const others = places[place].beside[face];
      if (others.length === 0) continue;
      const supported = support(face, others.map((other) => left[other]).reduce(union));
      const [tiles, cause] = [left[place], { kind: 'neighbour', face, step: step + 1 } as const];
      for (let tile = 0; tile < tiles.length; tile++)
        if (tiles[tile] > supported[tile]) {
          tiles[tile] = 0;
          causes[place][tile] = cause;
          step = cause.step;
        }
      if (step !== cause.step) continue;
      if (!tiles.includes(1)) return place;
      for (const each of grid.faces)
        for (const next of places[place].beside[each]) queue.add(arcOf(next, grid.opposite(each)));
    }
    return undefined;
  }
}

function union(some: Uint8Array, more: Uint8Array): Uint8Array {
  const both = some.slice();
  for (let tile = 0; tile < both.length; tile++) both[tile] |= more[tile];
  return both;
}
