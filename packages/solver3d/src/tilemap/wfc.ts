import { InputError } from '../errors.ts';
import type { Vec3 } from '../grid/places.ts';
import { checkSize } from '../model/limits.ts';
import { Random } from '../model/random.ts';
import { number, whole } from '../model/readers.ts';
import { Collapse, impossible } from './collapse.ts';
import type { Dims, SpriteSheetMap, Tile, WfcConfig, WfcState } from './config.ts';
import { announce, hasWindow, WFC_COLLAPSE_COMPLETE, WFC_TILE_COLLAPSED } from './events.ts';
import { readSprites, readWeight, type Sprites } from './sprites.ts';

declare const setTimeout: (run: () => void, milliseconds: number) => unknown;

/** The core counts work. Each try at a trouble spot reopens more than the last, so the work grows as their square. */
const budgetFor = (backtracks: number): number => 400 * backtracks ** 2;

const readDims = (dims: Dims, path: string): Dims => ({
  width: whole(1)(dims?.width, `${path}.width`),
  height: whole(1)(dims?.height, `${path}.height`),
});

/** A fraction, such as `Math.random()` gives, is spread over the whole numbers. */
const readSeed = (seed: number): number =>
  Number.isInteger(seed) ? seed : Math.round(number()(seed, 'seed') * 2 ** 32);

/**
 * A 2D tile map, made from rules by sprite index.
 *
 * @example
 * const wfc = new WFC({ name: 'level', tilemapDims, spriteSheetDims, rules, auto: true });
 * wfc.initialize();
 * await wfc.generate();
 * const { x, y } = wfc.getSpriteCoords(0);
 */
export class WFC {
  readonly name: string;
  private readonly config: Required<Omit<WfcConfig, 'name' | 'tilemapDims' | 'rules' | 'seed'>> & { seed?: number };
  private dims!: Dims;
  private sprites: Sprites;
  private state: WfcState = 'unknown';
  /** By tile index, its sprite. */
  private readonly pins = new Map<number, number>();
  private collapse?: Collapse;
  /** Counts the runs, so that one which is waiting can tell that it has been replaced. */
  private runs = 0;

  constructor(config: WfcConfig) {
    const { rules = {}, seed, auto = false, startingIndex = -1, collapseDelay = 0, maxBacktracks = 100 } = config;
    this.name = config.name;
    this.config = {
      spriteSheetDims: readDims(config.spriteSheetDims, 'spriteSheetDims'),
      seed: seed === undefined ? seed : readSeed(seed),
      auto,
      startingIndex: whole(-1)(startingIndex, 'startingIndex'),
      collapseDelay: number(0)(collapseDelay, 'collapseDelay'),
      maxBacktracks: maxBacktracks === Infinity ? maxBacktracks : whole(0)(maxBacktracks, 'maxBacktracks'),
    };
    this.sprites = readSprites(rules);
    this.setDims(config.tilemapDims);
  }

  getState(): WfcState {
    return this.state;
  }

  /** Makes an empty map, with no pins. */
  initialize(): void {
    this.reset();
    this.state = 'ready';
  }

  /** Drops the map and stops any run. The rules stay. */
  reset(): void {
    this.runs++;
    this.pins.clear();
    this.collapse = undefined;
    this.state = 'unknown';
  }

  /** Starts afresh from the pins and, with `auto`, runs to the end. */
  async generate(): Promise<void> {
    const { auto, collapseDelay } = this.config;
    const run = ++this.runs;
    this.attempt(() => {
      const collapse = this.start();
      if (auto && collapseDelay === 0) this.finish(collapse);
    });
    while (auto && run === this.runs && !(await this.step()))
      await new Promise<void>((resolve) => setTimeout(resolve, collapseDelay));
  }

  /** Decides one tile, and resolves to whether all are done. */
  async step(): Promise<boolean> {
    if (this.state === 'collapsed') return true;
    return this.attempt(() => {
      const collapse = this.collapse ?? this.start();
      if (!collapse.isDone) this.announceTile(collapse.step());
      if (collapse.isDone) this.complete(collapse);
      return collapse.isDone;
    });
  }

  /** Replaces the rules. As with a new weight or pin, what has been generated is dropped. */
  loadRules(rules: SpriteSheetMap): void {
    this.sprites = readSprites(rules);
    this.reopen();
  }

  setWeight(sprite: number, weight: number): void {
    const tile = this.sprites.indices.indexOf(sprite);
    if (tile < 0) throw new InputError(`Sprite ${sprite} has no rule, and so no weight to set.`);
    this.sprites.rules.weights[tile] = readWeight(weight, `The weight of sprite ${sprite}`);
    this.reopen();
  }

  /** Changes the size of the map, which then needs `initialize` again. */
  setDims(dims: Dims): void {
    const { width, height } = readDims(dims, 'tilemapDims');
    checkSize([width, 1, height]);
    this.dims = { width, height };
    this.reset();
  }

  /** Pins a tile to a sprite. */
  setTile(index: number, sprite: number): void {
    this.checkReady();
    this.pins.set(whole(0, this.tileCount - 1)(index, 'The tile index'), whole(0)(sprite, 'The sprite index'));
    this.reopen();
  }

  /** A copy of a tile; undefined outside the map. */
  getTile(index: number): Tile | undefined {
    return Number.isInteger(index) && index >= 0 && index < this.tileCount ? this.tileAt(index) : undefined;
  }

  /** Copies of all tiles, row by row. */
  getTiles(): Tile[] {
    const tiles = new Array<Tile>(this.tileCount);
    for (let index = 0; index < tiles.length; index++) tiles[index] = this.tileAt(index);
    return tiles;
  }

  /** The sheet column and row of a tile's sprite; both are -1 while it has none. */
  getSpriteCoords(index: number): { x: number; y: number } {
    const sprite = this.getTile(index)?.spriteIndex ?? -1;
    const { width } = this.config.spriteSheetDims;
    return sprite < 0 ? { x: -1, y: -1 } : { x: sprite % width, y: Math.floor(sprite / width) };
  }

  private get tileCount(): number {
    return this.state === 'unknown' ? 0 : this.dims.width * this.dims.height;
  }

  private tileAt(tileIndex: number): Tile {
    const { collapse, sprites } = this;
    const tile = collapse ? collapse.tiles[tileIndex] : -1;
    const spriteIndex = tile < 0 ? (this.pins.get(tileIndex) ?? -1) : sprites.indices[tile];
    const entropy = spriteIndex < 0 ? (collapse?.candidates(tileIndex) ?? sprites.indices.length) : 0;
    return { tileIndex, spriteIndex, entropy };
  }

  private checkReady(): void {
    if (this.state === 'unknown') throw new Error('Buffer not ready: call initialize() first.');
  }

  private reopen(): void {
    this.collapse = undefined;
    if (this.state !== 'unknown') this.state = 'ready';
  }

  /** A failure leaves the map ready for another try. */
  private attempt<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.reopen();
      throw error;
    }
  }

  private start(): Collapse {
    this.checkReady();
    const { indices, rules } = this.sprites;
    const { seed = Date.now(), startingIndex, maxBacktracks } = this.config;
    if (indices.length === 0) throw impossible('there are no rules.');
    const pins = new Map([...this.pins].map(([index, sprite]) => [index, [indices.indexOf(sprite)]]));
    for (const [index, [tile]] of pins)
      if (tile < 0) throw impossible(`tile ${index} is pinned to sprite ${this.pins.get(index)}, which has no rule.`);
    const given = whole(-1, this.tileCount - 1)(startingIndex, 'startingIndex');
    const first = given < 0 ? new Random(~seed).below(this.tileCount) : given;
    const size: Vec3 = [this.dims.width, 1, this.dims.height];
    const collapse = new Collapse({ rules, size, seed, pins, budget: budgetFor(maxBacktracks) }, first);
    this.collapse = collapse;
    this.state = 'collapsing';
    for (const index of pins.keys()) this.announceTile(index);
    return collapse;
  }

  private finish(collapse: Collapse): void {
    collapse.finish();
    const { first, tiles } = collapse;
    if (hasWindow())
      for (const index of new Set([first, ...tiles.keys()])) if (!this.pins.has(index)) this.announceTile(index);
    this.complete(collapse);
  }

  private complete(collapse: Collapse): void {
    // A listener may have reset the map meanwhile.
    if (collapse !== this.collapse) return;
    this.state = 'collapsed';
    this.runs++;
    announce(WFC_COLLAPSE_COMPLETE, () => ({ name: this.name, tiles: this.getTiles() }));
  }

  private announceTile(index: number): void {
    announce(WFC_TILE_COLLAPSED, () => ({ name: this.name, tile: this.tileAt(index) }));
  }
}
