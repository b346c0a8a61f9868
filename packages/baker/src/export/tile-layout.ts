import { GRIDS, type Grid, type Vec3, type World } from '#model';
import { blankPicture, type Extent, type Picture } from '../io/image/picture.ts';
import { ONE_CELL } from '../schema/kit.ts';
import { pixelPoints } from './slanted-tiles.ts';

/** Rows lie half a tile apart sideways, and hexagons three quarters of one downward, and both must be whole pixels. */
const SLANTED_STEPS: Extent = [2, 4];
/** Decides for a pixel whose middle lies just on a side. */
const NUDGE = 1e-6;

/** Where a world's tiles lie in a picture of it, with neither gaps nor overlaps. */
export class TileLayout {
  /** The box round one tile. */
  readonly extent: Extent;
  private readonly corner: Vec3;
  private readonly pixelsPerCell: Extent;

  constructor(
    private readonly grid: Grid,
    wanted: Extent,
    private readonly world: Pick<World, 'size' | 'origin'>,
  ) {
    this.extent =
      grid === GRIDS.box
        ? wanted
        : (SLANTED_STEPS.map((step, axis) => step * Math.ceil(wanted[axis] / step)) as Extent);
    const { min, max } = grid.bounds(ONE_CELL);
    this.pixelsPerCell = [this.extent[0] / (max[0] - min[0]), this.extent[1] / (max[2] - min[2])];
    this.corner = grid.bounds(world.size, world.origin).min;
  }

  /** The size of the whole picture. */
  get size(): Extent {
    return this.pixelOf(this.grid.bounds(this.world.size, this.world.origin).max);
  }

  /** The pixel at a point that is given in cells. */
  pixelOf([x, , z]: Vec3): Extent {
    const [across, down] = this.pixelsPerCell;
    return [Math.round((x - this.corner[0]) * across), Math.round((z - this.corner[2]) * down)];
  }

  /** Returns a function that gives the top left corner of the tile at a place. */
  corners(): (at: Vec3) => Extent {
    const { grid } = this;
    const offsets = grid.phases.map((at) =>
      grid.bounds(ONE_CELL, at).min.map((value, axis) => value - grid.centre(at)[axis]),
    );
    return (at) => {
      const [offset, [x, y, z]] = [offsets[grid.phaseOf(at[0], at[2])], grid.centre(at)];
      return this.pixelOf([x + offset[0], y, z + offset[2]]);
    };
  }

  /** A tile with only the pixels whose middles lie in its cell. */
  clip(tile: Picture, at: Vec3): Picture {
    if (this.grid === GRIDS.box) return tile;
    const [pointAt, clipped] = [pixelPoints(this.grid, at, this.extent), blankPicture(...this.extent)];
    for (const [index, pixel] of tile.pixels.entries()) {
      const [x, , z] = this.grid.cellAt(pointAt((index % tile.width) + NUDGE, Math.floor(index / tile.width)));
      if (x === at[0] && z === at[2]) clipped.pixels[index] = pixel;
    }
    return clipped;
  }
}
