import { type Extent, type Picture, paste, Tiling } from '#image';
import { cellCount, type Grid, gridOf, type Table, type Vec3 } from '#model';
import type { Changes, Layout, Stream } from '#scene';
import { depthOf } from './aspect.ts';
import { drawEdges, openTile, shade } from './marks.ts';

/** Where the map lies on the screen, in the screen's own pixels. */
export interface Viewpoint {
  left: number;
  top: number;
  /** The pixels in a cell's width, to the east and to the south. They need not be whole. */
  scale: Extent;
}

/**
 * A board as pixels. Each look is scaled once and then copied into place, so a picture costs about the same at any size
 * of map, and no seam or blur comes between tiles.
 */
export class Mosaic implements Stream {
  readonly grid: Grid;
  private readonly isRectangular: boolean;
  columns = 0;
  rows = 0;
  /** By cell, the number of its look or, if it is open, minus its number of candidates. */
  cells = new Int32Array();
  tiling!: Tiling;
  private scaled = { key: '', pictures: new Map<number, Picture>() };

  constructor(
    readonly table: Table,
    private readonly pictures: Map<string, Picture>,
    private readonly onChange: () => void,
  ) {
    this.grid = gridOf(table);
    this.isRectangular = this.grid.sides.length === 4;
  }

  begin(layout: Layout): void {
    const [columns, , rows] = layout.size;
    this.tiling = new Tiling(this.table, this.pictures, { ...layout, size: [columns, 1, rows] });
    [this.columns, this.rows] = [columns, rows];
    this.cells = new Int32Array(cellCount(layout.size)).fill(-this.table.prototypes.length);
    this.scaled.key = '';
    this.onChange();
  }

  apply({ cells, values }: Changes): void {
    for (let index = 0; index < cells.length; index++)
      this.cells[cells[index]] = values[index] < 0 ? values[index] : this.tiling.lookAt(cells[index], values[index]);
    this.onChange();
  }

  /** Visits the cells that a screen of this size shows, each with the place of its picture's top left corner, and its phase. */
  forEachShown(
    { left, top, scale: [across, down] }: Viewpoint,
    [width, height]: Extent,
    visit: (value: number, x: number, y: number, phase: number) => void,
  ): void {
    const { grid } = this;
    const first = grid.cellAt([-left / across, 0, -top / down]);
    const last = grid.cellAt([(width - left) / across, 0, (height - top) / down]);
    // A cell beside those at the screen's corners may reach into it.
    const [firstColumn, lastColumn] = [Math.max(0, first[0] - 1), Math.min(this.columns - 1, last[0] + 1)];
    for (let row = Math.max(0, first[2] - 1); row <= Math.min(this.rows - 1, last[2] + 1); row++) {
      const [[west, , north], [second]] = [0, 1].map((column) => grid.bounds([1, 1, 1], [column, 0, row]).min);
      const y = top + Math.floor(north * down);
      for (let column = firstColumn; column <= lastColumn; column++)
        visit(
          this.cells[row * this.columns + column],
          left + Math.floor((west + column * (second - west)) * across),
          y,
          grid.phaseOf(column, row),
        );
    }
  }

  /** Paints the map over the whole of a screen's pixels, leaving the rest clear. */
  paint(screen: Picture, viewpoint: Viewpoint, hasEdges: boolean): void {
    const { grid, table } = this;
    const [across, down] = viewpoint.scale;
    // Pictures with slanting sides overlap by a pixel, which rounding might else leave clear.
    const overlap = this.isRectangular ? 0 : 1;
    const extent = [across, down * depthOf(grid)].map((side) => Math.ceil(side) + overlap) as Extent;
    const key = `${extent} ${hasEdges}`;
    if (key !== this.scaled.key) this.scaled = { key, pictures: new Map() };
    const { pictures } = this.scaled;
    const draw = (value: number, at: Vec3): Picture => {
      if (value < 0) return openTile(extent, value, table, at);
      const whole = this.tiling.pictureOf(value, extent);
      const picture = this.isRectangular ? whole : shade(whole, grid, at);
      return hasEdges ? drawEdges(picture, this.tiling.looks[value].prototype, table, at) : picture;
    };
    screen.pixels.fill(0);
    this.forEachShown(viewpoint, [screen.width, screen.height], (value, x, y, phase) => {
      const key = value * grid.phases.length + phase;
      if (!pictures.has(key)) pictures.set(key, draw(value, grid.phases[phase]));
      paste(screen, pictures.get(key) as Picture, x, y, overlap > 0);
    });
  }
}
