import {
  cellIndex,
  InputError,
  type PaletteEntry,
  type Prototype,
  placer,
  posePoint,
  type Table,
  tilesOf,
  type Vec3,
  type World,
} from '#model';
import { blankPicture, crop, type Extent, overlaid, type Picture, posed, resized } from '../io/image/picture.ts';
import { ONE_CELL } from '../schema/kit.ts';

const FIRST_PART: Vec3 = [0, 0, 0];

/** One way that a cell can look: a palette entry, with its alternative and props chosen. */
export interface Look {
  entry: PaletteEntry;
  prototype: Prototype;
  /** From the lowest to the highest. */
  pieces: string[];
}

/** One cell of a module's picture, neither mirrored nor turned. */
function partOf(
  picture: Picture,
  { size = ONE_CELL, part = FIRST_PART }: Pick<Prototype, 'size' | 'part'>,
  [width, height]: Extent,
): Picture {
  const whole = resized(picture, [width * size[0], height * size[2]]);
  return crop(whole, [width * part[0], height * part[2], width, height]);
}

/** What the cells of one 2D world look like: the one source for the view, PNG and Tiled. Looks are numbered as they come up. */
export class Tiling {
  readonly looks: Look[] = [];
  readonly tileSize: Extent;
  /** By palette entry: its looks, by their pieces. */
  private readonly numbers: Map<string, number>[];
  private readonly prototypes: Prototype[];
  private readonly place: ReturnType<typeof placer>;
  /** By palette entry: its look, if it has only one. */
  private readonly onlyLooks: (number | undefined)[] = [];
  private readonly drawn: Picture[] = [];

  constructor(
    table: Table,
    private readonly pictures: Map<string, Picture>,
    private readonly layout: Pick<World, 'size' | 'seed' | 'palette' | 'origin'>,
  ) {
    if (!table.tileSize) throw new InputError('Only a kit that is made of images can be drawn as a 2D map.');
    if (layout.size[1] > 1) throw new InputError(`A 2D map is one cell high, not ${layout.size[1]}.`);
    this.tileSize = table.tileSize;
    this.numbers = layout.palette.map(() => new Map());
    this.prototypes = tilesOf(table, layout.palette).map((tile) => table.prototypes[tile]);
    const firstParts = layout.palette.map((entry) => (entry.part ? { ...entry, part: FIRST_PART } : entry));
    this.place = placer(table, { ...layout, palette: firstParts });
  }

  /** The number of the look that a palette entry has in this cell. */
  lookAt(cell: number, entryIndex: number): number {
    return this.onlyLooks[entryIndex] ?? this.choose(cell, entryIndex);
  }

  /** One piece's share of a look, neither mirrored nor turned. */
  layerOf({ prototype }: Look, piece: string): Picture {
    const picture = this.pictures.get(piece);
    if (!picture) throw new InputError(`The models have no image "${piece}". Bake the table and its models together.`);
    return partOf(picture, prototype, this.tileSize);
  }

  /** A look as it is seen, at any size. */
  pictureOf(number: number, extent: Extent): Picture {
    this.drawn[number] ??= this.draw(this.looks[number]);
    return resized(this.drawn[number], extent);
  }

  private draw(look: Look): Picture {
    const layers = look.pieces.map((piece) => this.layerOf(look, piece));
    return posed(layers.length > 0 ? layers.reduce(overlaid) : blankPicture(...this.tileSize), look.entry);
  }

  private choose(cell: number, entryIndex: number): number {
    const { size, palette } = this.layout;
    const [entry, prototype] = [palette[entryIndex], this.prototypes[entryIndex]];
    // The first part of a multi-cell module chooses for all.
    const first = entry.part ? cell - cellIndex(size, ...posePoint(entry.part, entry)) : cell;
    const pieces = this.place(first, entryIndex)?.models ?? [];
    const [known, key] = [this.numbers[entryIndex], pieces.length === 1 ? pieces[0] : pieces.join('\n')];
    const number = known.get(key) ?? this.looks.push({ entry, prototype, pieces }) - 1;
    known.set(key, number);
    if (!prototype.alternatives && !prototype.props) this.onlyLooks[entryIndex] = number;
    return number;
  }
}
