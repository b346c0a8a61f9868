import { gridOf } from '../grid/grids.ts';
import { Lattice } from '../grid/lattice.ts';
import { cellIndex, cellPlace, type Vec3 } from '../grid/places.ts';
import { cellNamed, tilesNamed } from '../model/names.ts';
import { onPlan } from '../model/on-plan.ts';
import { tilesOf } from '../model/pieces.ts';
import { Random } from '../model/random.ts';
import { wrapOf } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { Mark, World } from '../model/world.ts';
import { findChokePoints } from './choke-points.ts';
import { stepsWithinRooms } from './rooms.ts';
import { type SearchOptions, WalkGraph } from './walk-graph.ts';
import { walkableFaces } from './walkable.ts';

/** Floor that one can walk across. */
export interface Room {
  /** Its index in `rooms`. */
  id: number;
  cells: Vec3[];
}

/** Corridors that hang together, and the rooms that they lead to. A door from room to room has no cells. */
export interface Passage {
  rooms: number[];
  cells: Vec3[];
}

export interface WalkOptions {
  /** Cells that cannot be entered, such as locked doors. */
  without?: Vec3[];
}

export interface SpawnOptions extends WalkOptions {
  /** Fewer are given if fewer can be found. */
  count: number;
  /** The world's own when left out. */
  seed?: number;
  /** Only on these modules and `#tag`s. */
  modules?: string[];
  /** Only where one can walk to from here; by default from the quest's start, if there is one. */
  from?: Vec3 | Vec3[];
  /** Bounds on the steps from there. */
  minDistance?: number;
  maxDistance?: number;
  /** The least number of steps between any two. */
  spacing?: number;
}

const isOnePlace = (places: Vec3 | Vec3[]): places is Vec3 => typeof places[0] === 'number';

/**
 * What a game asks about a world's ways. Places are cells, and distances are steps from cell to cell.
 *
 * @example
 * const level = new Level(table, world);
 * const monsters = level.spawns({ count: 5, minDistance: 8, spacing: 6 });
 */
export class Level {
  private readonly table: Table;
  private readonly graph: WalkGraph;
  /** By cell. */
  private readonly tiles: number[];
  private layout?: { rooms: Room[]; passages: Passage[]; roomOf: Map<number, Room> };

  constructor(
    plainTable: Table,
    private readonly world: World,
  ) {
    const table = onPlan(plainTable, world.plan);
    this.table = table;
    const byEntry = tilesOf(table, world.palette).map((prototype) => table.shows?.indexOf(prototype) ?? prototype);
    const faces = walkableFaces(table);
    const lattice = new Lattice(gridOf(table), world.size, wrapOf(world.recipe ?? {}), world.origin);
    this.tiles = world.cells.map((entry) => byEntry[entry]);
    this.graph = new WalkGraph(lattice, (cell) => faces[this.tiles[cell]]);
  }

  /** Every cell with a walkable face. */
  get cells(): Vec3[] {
    return this.placesOf(this.walkable());
  }

  /** The cells that lead to only one other. */
  get deadEnds(): Vec3[] {
    return this.placesOf(this.walkable().filter((cell) => this.graph.neighbours(cell).length === 1));
  }

  /** The cells that cannot be walked round: blocking one cuts some cells off from others. */
  get chokePoints(): Vec3[] {
    return this.placesOf(findChokePoints(this.graph));
  }

  get rooms(): Room[] {
    return this.findLayout().rooms;
  }

  get passages(): Passage[] {
    return this.findLayout().passages;
  }

  /** The quest as one walk: from the start to each key in turn, and on to the goal. It is empty without a quest. */
  get route(): Vec3[] {
    const { marks = [] } = this.world;
    const all = (kind: Mark['kind']): Mark[] =>
      marks.filter((mark) => mark.kind === kind).sort((a, b) => (a.id ?? 0) - (b.id ?? 0));
    const stops = [...all('start'), ...all('key'), ...all('goal')].map(({ at }) => at);
    return stops.flatMap((stop, index) => (index === 0 ? [stop] : (this.way(stops[index - 1], stop)?.slice(1) ?? [])));
  }

  roomAt(at: Vec3): Room | undefined {
    return this.findLayout().roomOf.get(this.cellAt(at));
  }

  /** The cells that one can walk to in one step. */
  neighbours(at: Vec3): Vec3[] {
    return this.placesOf(this.graph.neighbours(this.cellAt(at)));
  }

  /** By the index of a cell, the steps to it from the nearest of these; -1 where one cannot get. */
  distances(from: Vec3 | Vec3[], options?: WalkOptions): Int32Array {
    const starts = (isOnePlace(from) ? [from] : from).map((at) => this.cellAt(at));
    const { cells, steps } = this.graph.search(starts, this.avoiding(options));
    const distances = new Int32Array(this.tiles.length).fill(-1);
    for (const [index, cell] of cells.entries()) distances[cell] = steps[index];
    return distances;
  }

  /** The steps of a shortest way; -1 if there is none. */
  distance(from: Vec3, to: Vec3, options?: WalkOptions): number {
    return (this.way(from, to, options)?.length ?? 0) - 1;
  }

  /** A shortest way, with both its ends. */
  way(from: Vec3, to: Vec3, options?: WalkOptions): Vec3[] | undefined {
    const way = this.graph.way(this.cellAt(from), this.cellAt(to), this.avoiding(options));
    return way && this.placesOf(way);
  }

  /** Walkable cells at random, the same for the same seed, and none at a quest's mark. */
  spawns({
    count,
    seed = this.world.seed,
    modules,
    from,
    minDistance = 0,
    maxDistance = Infinity,
    spacing = 1,
    without,
  }: SpawnOptions): Vec3[] {
    const { marks = [], size } = this.world;
    const start = from ?? marks.find(({ kind }) => kind === 'start')?.at;
    const distances = start && this.distances(start, { without });
    const tiles = modules && new Set(modules.flatMap((name) => tilesNamed(this.table, name)));
    const taken = new Set([...marks.map(({ at }) => at), ...(without ?? [])].map((at) => cellIndex(size, ...at)));
    const left = this.walkable().filter(
      (cell) =>
        (tiles?.has(this.tiles[cell]) ?? true) &&
        (!distances || (distances[cell] >= Math.max(0, minDistance) && distances[cell] <= maxDistance)),
    );
    const random = new Random(seed);
    const chosen: number[] = [];
    while (chosen.length < count && left.length > 0) {
      const index = random.below(left.length);
      const cell = left[index];
      left[index] = left[left.length - 1];
      left.pop();
      if (taken.has(cell)) continue;
      chosen.push(cell);
      for (const near of this.graph.search([cell], { mostSteps: spacing - 1 }).cells) taken.add(near);
    }
    return this.placesOf(chosen);
  }

  private walkable(): number[] {
    return [...this.tiles.keys()].filter((cell) => this.graph.facesAt(cell) !== 0);
  }

  private cellAt(at: Vec3): number {
    return cellNamed(this.world.size, at);
  }

  private placesOf(cells: number[]): Vec3[] {
    return cells.map((cell) => cellPlace(this.world.size, cell));
  }

  private avoiding({ without = [] }: WalkOptions = {}): SearchOptions {
    const shut = new Set(without.map((at) => this.cellAt(at)));
    return { canStep: (_, to) => !shut.has(to) };
  }

  private findLayout(): NonNullable<Level['layout']> {
    if (this.layout) return this.layout;
    const { graph } = this;
    const floors = graph.networks(stepsWithinRooms(this.table, graph, this.tiles)).filter((cells) => cells.length > 1);
    const rooms = floors.map((cells, id) => ({ id, cells: this.placesOf(cells) }));
    const roomOf = new Map(floors.flatMap((cells, id) => cells.map((cell) => [cell, rooms[id]] as const)));
    const roomsBeside = (cells: number[]): number[] =>
      [
        ...new Set(cells.flatMap((cell) => graph.neighbours(cell).flatMap((other) => roomOf.get(other)?.id ?? []))),
      ].sort((a, b) => a - b);
    const corridors = graph
      .networks((from, to) => !roomOf.has(from) && !roomOf.has(to))
      .filter(([first]) => !roomOf.has(first))
      .map((cells) => ({ rooms: roomsBeside(cells), cells: this.placesOf(cells) }));
    const doors = floors.flatMap((cells, id) =>
      roomsBeside(cells)
        .filter((other) => other > id)
        .map((other) => ({ rooms: [id, other], cells: [] })),
    );
    this.layout = { rooms, passages: [...corridors, ...doors], roomOf };
    return this.layout;
  }
}
