import { blankPicture, type Extent, type Picture, paste, Tiling } from '#image';
import { cellCount, type Table } from '#model';
import type { Changes, Layout, Stream } from '#scene';
import { drawEdges, openTile } from './marks.ts';

/** Where the map lies on the screen, in the screen's own pixels. */
export interface Viewpoint {
  left: number;
  top: number;
  /** A tile's width and height, which need not be whole. */
  tile: Extent;
}

/**
 * A board as pixels. Each look is scaled once and then copied into place, so a picture costs about the same at any size
 * of map, and no seam or blur comes between tiles.
 */
export class Mosaic implements Stream {
  columns = 0;
  rows = 0;
  /** By cell, the number of its look or, if it is open, minus its number of candidates. */
  cells = new Int32Array();
  tiling!: Tiling;
  private scaled = { key: '', looks: [] as Picture[], open: new Map<number, Picture>() };

  constructor(
    readonly table: Table,
    private readonly pictures: Map<string, Picture>,
    private readonly onChange: () => void,
  ) {}

  begin(layout: Layout): void {
    [this.columns, , this.rows] = layout.size;
    this.tiling = new Tiling(this.table, this.pictures, { ...layout, size: [this.columns, 1, this.rows] });
    this.cells = new Int32Array(cellCount(layout.size)).fill(-this.table.prototypes.length);
    this.scaled.key = '';
    this.onChange();
  }

  apply({ cells, values }: Changes): void {
    for (let index = 0; index < cells.length; index++)
      this.cells[cells[index]] = values[index] < 0 ? values[index] : this.tiling.lookAt(cells[index], values[index]);
    this.onChange();
  }

  /** Visits the cells that a screen of this size shows, each with the place of its top left corner. */
  forEachShown(
    { left, top, tile }: Viewpoint,
    [width, height]: Extent,
    visit: (value: number, x: number, y: number) => void,
  ): void {
    const [across, down] = tile;
    const [firstColumn, firstRow] = [-left / across, -top / down].map((first) => Math.max(0, Math.floor(first) - 1));
    const columns = Math.min(this.columns, (width - left) / across + 1);
    const rows = Math.min(this.rows, (height - top) / down + 1);
    for (let row = firstRow; row < rows; row++)
      for (let column = firstColumn; column < columns; column++)
        visit(
          this.cells[row * this.columns + column],
          left + Math.floor(column * across),
          top + Math.floor(row * down),
        );
  }

  /** Paints the map over the whole of a screen's pixels, leaving the rest clear. */
  paint(screen: Picture, viewpoint: Viewpoint, hasEdges: boolean): void {
    const extent = viewpoint.tile.map(Math.ceil) as Extent;
    const key = `${extent} ${hasEdges}`;
    if (key !== this.scaled.key) this.scaled = { key, looks: [], open: new Map() };
    const { looks, open } = this.scaled;
    const scale = (look: number): Picture => {
      const picture = this.tiling.pictureOf(look, extent);
      return hasEdges
        ? drawEdges(paste(blankPicture(...extent), picture, 0, 0), this.tiling.looks[look].prototype, this.table)
        : picture;
    };
    screen.pixels.fill(0);
    this.forEachShown(viewpoint, [screen.width, screen.height], (value, x, y) => {
      if (value >= 0) looks[value] ??= scale(value);
      else if (!open.has(value)) open.set(value, openTile(extent, value, this.table));
      paste(screen, value < 0 ? (open.get(value) as Picture) : looks[value], x, y);
    });
  }
}
