// What is drawn into a tile's own pixels to show the solver and the kit at work.
import { Color } from 'three';
import { blankPicture, type Extent, type Picture } from '#image';
import {
  blendOf,
  candidatesOf,
  type Grid,
  gridOf,
  isBitmap,
  type Prototype,
  parseSocket,
  type Table,
  type Vec3,
} from '#model';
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

/** A side of a cell, in the pixels of its picture. */
interface Edge {
  side: number;
  x: number;
  y: number;
  east: number;
  south: number;
  length: number;
}

/** Gives the colour of a pixel that lies `depth` pixels within its nearest side, and this share of the way along it. */
type Shader = (edge: Edge, depth: number, along: number) => number | undefined;

/** A copy of a picture of the cell at a place, with the pixels outside the cell clear, and the others shaded. */
export function shade({ width, height, pixels }: Picture, grid: Grid, at: Vec3, shader?: Shader): Picture {
  const shaded = blankPicture(width, height);
  const [west, , north] = grid.bounds([1, 1, 1], at).min;
  const corners = grid.floorOf(at).map(([x, , z]) => [(x - west) * width, ((z - north) * height) / depthOf(grid)]);
  const edges = corners.map(([x, y], side): Edge => {
    const [endX, endY] = corners[grid.wrapTurn(side + 1)];
    return { side, x, y, east: endX - x, south: endY - y, length: Math.hypot(endX - x, endY - y) };
  });
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const [column, row] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
    let [nearest, least] = [edges[0], Infinity];
    for (const each of edges) {
      const depth = ((row - each.y) * each.east - (column - each.x) * each.south) / each.length;
      if (depth < least) [nearest, least] = [each, depth];
    }
    const along = ((column - nearest.x) * nearest.east + (row - nearest.y) * nearest.south) / nearest.length ** 2;
    // A pixel that a side cuts is kept, so that none is left clear between two cells.
    if (least > -0.5) shaded.pixels[pixel] = shader?.(nearest, least, along) ?? pixels[pixel];
  }
  return shaded;
}

/** Of two sides that touch, the one that faces north or west has the grid's line. */
const ruled =
  (shader: Shader): Shader =>
  (edge, depth, along) =>
    depth < 1 && (edge.east > 0 || (edge.east === 0 && edge.south < 0)) ? RULE : shader(edge, depth, along);

/** An undecided cell: the fewer candidates it has left, the warmer. That of a bitmap shows their blend. */
export function openTile(extent: Extent, value: number, table: Table, at: Vec3): Picture {
  const picture = blankPicture(...extent);
  if (isBitmap(table)) return { ...picture, pixels: picture.pixels.fill(pixelOf(new Color(`rgb(${blendOf(value)})`))) };
  const certainty = 1 - Math.log(candidatesOf(value)) / Math.log(table.rules.weights.length + 1);
  const pixel = pixelOf(UNTOUCHED.clone().lerp(NEARLY_DECIDED, certainty ** 2));
  const fill: Shader = () => pixel;
  return shade(picture, gridOf(table), at, picture.width < LEAST_RULED ? fill : ruled(fill));
}

/** Draws the grid, and a bar in its socket's colour along each side. A flippable socket's bar keeps to one half. */
export function drawEdges(picture: Picture, { sockets = {} }: Prototype, table: Table, at: Vec3): Picture {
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
  return shade(
    picture,
    grid,
    at,
    ruled(({ side }, depth, along) => {
      const bar = bars[side];
      return bar && depth < thickness && along >= bar.from && along < bar.to ? bar.pixel : undefined;
    }),
  );
}
