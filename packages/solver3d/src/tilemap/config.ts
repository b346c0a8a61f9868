/** A size, in tiles. */
export interface Dims {
  width: number;
  height: number;
}

/** The sprites that may stand on each side of one sprite. A pair is allowed when both list each other. */
export interface Rule {
  /** 1 when left out. A sprite of weight 0 stands only where it is pinned. */
  weight?: number;
  up: number[];
  down: number[];
  left: number[];
  right: number[];
}

/** Rules by sprite index. There may be gaps. */
export type SpriteSheetMap = Record<number, Rule>;

/** What `new WFC` takes. */
export interface WfcConfig {
  /** Comes back in events. */
  name: string;
  tilemapDims: Dims;
  spriteSheetDims: Dims;
  rules?: SpriteSheetMap;
  /** The clock when left out. */
  seed?: number;
  /** `true`: `generate` runs to the end. `false`, the default: it only starts, and `step` goes on. */
  auto?: boolean;
  /** The first tile to decide. -1, the default, is a random one. */
  startingIndex?: number;
  /** Milliseconds between steps; 0 when left out. */
  collapseDelay?: number;
  /** The patience before giving up, for one trouble spot and not for the whole map; 100 when left out. */
  maxBacktracks?: number;
}

/** A copy of one tile. Tiles are numbered row by row from the top left. */
export interface Tile {
  tileIndex: number;
  /** -1 while undecided. */
  spriteIndex: number;
  /** How many sprites could still stand here; 0 once it is decided. */
  entropy: number;
}

/** `initialize` makes a map `ready`, and generating takes it through `collapsing` to `collapsed`. */
export type WfcState = 'unknown' | 'ready' | 'collapsing' | 'collapsed';
