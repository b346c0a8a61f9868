import type { Face } from '../grid/faces.ts';
import type { Vec3 } from '../grid/places.ts';
import type { PlanGrid } from '../grid/plan-grid.ts';
import type { GridName } from '../grid/tiling.ts';
import type { Dressing, Piece, Spot } from './dressing.ts';
import type { Recipe } from './recipe.ts';
import type { Rules } from './rules.ts';
import type { SocketKind } from './sockets.ts';

/** Where a model's origin lies in its cell: at the centre, or at the centre of the floor. */
export type Pivot = 'center' | 'bottom';

/** The plain or sea that the studio draws round a world, out to the horizon. */
export interface Surround {
  color: string;
  /** Above the floor of the grid; just under the lowest model when left out. */
  height?: number;
  /** Gives ripples and reflections to all that lies at this height. */
  water?: boolean;
}

/** A row of the socket table. */
export interface SocketInfo {
  kind: SocketKind;
  name?: string;
  color?: string;
  /** For a vertical socket `n`: the mirror image of `n_0` equals `n_<mirror>`. */
  mirror?: number;
}

/** A module, or one cell of a multi-cell module, in those of its turns that nothing tells apart. */
export interface Prototype {
  module: string;
  turns: number[];
  mirrored?: boolean;
  /** Labels by the way they point once posed. A face inside a multi-cell module has none. */
  sockets?: Partial<Record<Face, string>>;
  /** The material at each corner once posed, in the order of `Grid.corners`: those of the bottom, then those of the top. */
  corners?: string[];
  /** Faces by the way they point once posed, those inside a walkable multi-cell module included. */
  walkable?: Face[];
  tags?: string[];
  /** A piece of the table's models. Air has none. */
  model?: string;
  /** If it is a pixel or a voxel: `#rrggbb` or `#rrggbbaa`. */
  color?: string;
  /** Pieces that may be shown in place of `model`, which has weight 1 among them. */
  alternatives?: { model: string; weight: number }[];
  /** Pieces that are shown as well, each with a chance from 0 to 1. */
  props?: (Piece & { chance: number })[];
  /** Pieces that are always shown as well. */
  pieces?: Piece[];
  /** Places for the table's dressing. */
  spots?: Spot[];
  /** Moves the pieces within their cell, before they are mirrored and turned. */
  offset?: Vec3;
  /** A multi-cell module's unturned size in cells. Its pivot is that of the whole box. */
  size?: Vec3;
  /** Which cell of the unturned, unmirrored module this is, counted from its west, bottom, north corner. */
  part?: Vec3;
}

/** A baked kit: all that generating needs. */
export interface Table {
  format: 'mortise-table';
  version: 1;
  /** `box` when left out. The rules name it too. */
  grid?: GridName;
  /** Never stored: see `onPlan`. */
  planGrid?: PlanGrid;
  prototypes: Prototype[];
  rules: Rules;
  /** By tile of the rules, the prototype that it shows. Tile `i` shows prototype `i` when left out. */
  shows?: number[];
  /** `[1, 1, 1]` when left out. */
  cellSize?: Vec3;
  /** `bottom` when left out. */
  pivot?: Pivot;
  /** The file beside the table that holds every piece. */
  models?: string;
  sockets?: Record<string, SocketInfo>;
  /** A tile's width and height in pixels. Only a kit that is made of images has it. */
  tileSize?: [number, number];
  /** Every `color` is a cube. */
  voxels?: boolean;
  /** The module that stands for nothing, which `pruneSmallerRegions` leaves behind. */
  blank?: string;
  /** What may stand on the prototypes' spots, by name. */
  dressing?: Record<string, Dressing>;
  surround?: Surround;
  recipe?: Recipe;
  presets?: Record<string, Recipe>;
}

/** Whether a table's worlds are pictures, with one pixel in each cell. */
export const isBitmap = ({ tileSize, prototypes }: Table): boolean =>
  tileSize !== undefined && prototypes.every(({ color, model }) => color !== undefined || model === undefined);
