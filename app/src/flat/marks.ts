// What is drawn into a tile's own pixels to show the solver and the kit at work.
import { Color } from 'three';
import { blankPicture, type Extent, type Picture } from '#image';
import { blendOf, candidatesOf, type Grid, gridOf, isBitmap, type Prototype, parseSocket, type Table } from '#model';
import { colorOf } from '../author/parts/glyphs.ts';
import { depthOf } from './aspect.ts';

/** Tiles narrower than this have no room for lines. */
const LEAST_RULED = 8;
/** A socket's bar is this share of a tile thick, and leaves this share of its side free at each end. */
const [BAR_THICKNESS, BAR_MARGIN] = [1 / 14, 0.2];
const [UNTOUCHED, NEARLY_DECIDED] = ['#22242a', '#8a6430'].map((style) => new Color(style));

function pixelOf(color: Color): number {
  const hex = color.getHex();
  return 0xff000000 | ((hex & 0xff) << 16) | (hex & 0xff00) | (hex >> 16);
}

const RULE = pixelOf(new Color('#0c0d0f'));

/** Gives the colour of a pixel that lies `depth` pixels within its nearest side, and this share of the way along it. */
type Shader = (side: number, depth: number, along: number) => number | undefined;

/** Colours the pixels of a picture that lie within its cell, and rules the cell's outline. */
function shade(picture: Picture, grid: Grid, shader: Shader): Picture {
  const { width, height, pixels } = picture;
  const corners = grid.floorOf([0, 0, 0]).map(([x, , z]) => [x * width, (z * height) / depthOf(grid)]);
  const sides = corners.map(([x, y], side) => {
    const [endX, endY] = corners[grid.wrapTurn(side + 1)];
    return { side, x, y, east: endX - x, south: endY - y, length: Math.hypot(endX - x, endY - y) };
  });
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const [column, row] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
    let [nearest, least] = [sides[0], Infinity];
    for (const each of sides) {
      const depth = ((row - each.y) * each.east - (column - each.x) * each.south) / each.length;
      if (depth < least) [nearest, least] = [each, depth];
    }
    if (least < 0) continue;
    const along = ((column - nearest.x) * nearest.east + (row - nearest.y) * nearest.south) / nearest.length ** 2;
    // Of two sides that touch, the one that faces north or west has the line.
    const isRuled =
      width >= LEAST_RULED && least < 1 && (nearest.east > 0 || (nearest.east === 0 && nearest.south < 0));
    pixels[pixel] = isRuled ? RULE : (shader(nearest.side, least, along) ?? pixels[pixel]);
  }
  return picture;
}

/** An undecided cell: the fewer candidates it has left, the warmer. That of a bitmap shows their blend. */
export function openTile(extent: Extent, value: number, table: Table): Picture {
  const picture = blankPicture(...extent);
  if (isBitmap(table)) return { ...picture, pixels: picture.pixels.fill(pixelOf(new Color(`rgb(${blendOf(value)})`))) };
  const certainty = 1 - Math.log(candidatesOf(value)) / Math.log(table.rules.weights.length + 1);
  const pixel = pixelOf(UNTOUCHED.clone().lerp(NEARLY_DECIDED, certainty ** 2));
  return shade(picture, gridOf(table), () => pixel);
}

/** Draws the grid, and a bar in its socket's colour along each side. A flippable socket's bar keeps to one half. */
export function drawEdges(picture: Picture, { sockets = {} }: Prototype, table: Table): Picture {
  if (picture.width < LEAST_RULED) return picture;
  const grid = gridOf(table);
  const thickness = 1 + Math.min(picture.width, picture.height) * BAR_THICKNESS;
  const bars = grid.sides.map((side) => {
    const socket = parseSocket(sockets[side] ?? '');
    if (!socket || socket.kind === 'edge') return undefined;
    const half = socket.kind === 'flippable' ? (socket.flipped ? 'second' : 'first') : undefined;
    const [from, to] = [half === 'second' ? 0.5 : BAR_MARGIN, half === 'first' ? 0.5 : 1 - BAR_MARGIN];
    return { from, to, pixel: pixelOf(new Color(colorOf(socket, table.sockets ?? {}))) };
  });
  return shade(picture, grid, (side, depth, along) => {
    const bar = bars[side];
    return bar && depth < thickness && along >= bar.from && along < bar.to ? bar.pixel : undefined;
  });
}
