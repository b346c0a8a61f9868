import { blankPicture, bytesOf, type Extent, type Picture } from '#image';
import { Random } from '#model';
import { everywhere, type Field, type Point } from './fields.ts';

/** A tile's side, in pixels. */
export const TILE = 64;
const PIXEL = 1 / (TILE - 1);

/** `#rrggbb`, or `#rrggbbaa`. */
export type Paint = string;

/**
 * The picture of one module. A cell's outermost pixels lie exactly on its sides, so two tiles whose shapes run on into
 * one another get the very same pixels along the edge that they share.
 */
export class Canvas {
  readonly random: Random;
  private readonly light: Float64Array;
  private readonly width: number;
  private readonly height: number;

  constructor(cells: Extent, seed: number, ground: Paint) {
    this.random = new Random(seed);
    [this.width, this.height] = cells.map((count) => count * TILE);
    this.light = new Float64Array(3 * this.width * this.height);
    this.fill(everywhere, ground);
  }

  /** Paints the inside of a field. Its rim fades out over `blur` cells. */
  fill(field: Field, paint: Paint, blur = PIXEL): this {
    const { light, width, height } = this;
    const [red, green, blue, alpha = 255] = (paint.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));
    const placeOf = (pixel: number): number => (pixel - Math.floor(pixel / TILE)) * PIXEL;
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) {
        const beyond = field(placeOf(column), placeOf(row)) - blur / 2;
        // Nothing nearer than that can be inside; half of it allows for fields that are bent.
        if (beyond >= 0) column += Math.floor(beyond / PIXEL / 2);
        else {
          const depth = Math.min(1, -beyond / blur);
          const cover = ((blur > PIXEL ? depth * depth * (3 - 2 * depth) : depth) * alpha) / 255;
          const at = 3 * (row * width + column);
          light[at] += (red - light[at]) * cover;
          light[at + 1] += (green - light[at + 1]) * cover;
          light[at + 2] += (blue - light[at + 2]) * cover;
        }
      }
    return this;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.random.fraction();
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.random.below(choices.length)];
  }

  /** Up to `count` places in a one-cell tile where `fits` holds, `margin` from its sides and `spacing` from one another. */
  scatter(count: number, margin: number, spacing: number, fits: (...point: Point) => boolean): Point[] {
    const points: Point[] = [];
    for (let tries = 0; tries < 60 * count && points.length < count; tries++) {
      const [x, y] = [this.between(margin, 1 - margin), this.between(margin, 1 - margin)];
      if (fits(x, y) && points.every((other) => Math.hypot(other[0] - x, other[1] - y) > spacing)) points.push([x, y]);
    }
    return points;
  }

  toPicture(): Picture {
    const picture = blankPicture(this.width, this.height);
    const bytes = bytesOf(picture).fill(255);
    // The nudge keeps a value that is a half, give or take a rounding error, from falling either way.
    for (const [at, value] of this.light.entries()) bytes[at + Math.floor(at / 3)] = value + 1e-4;
    return picture;
  }
}
