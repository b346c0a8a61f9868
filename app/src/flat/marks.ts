// What is drawn into a tile's own pixels to show the solver and the kit at work.
import { Color } from 'three';
import { blankPicture, type Extent, type Picture, paste } from '#image';
import { blendOf, candidatesOf, isBitmap, type Prototype, parseSocket, SIDES, type Table } from '#model';
import { colorOf } from '../author/parts/glyphs.ts';

/** Tiles narrower than this have no room for lines. */
const LEAST_RULED = 8;
const [UNTOUCHED, NEARLY_DECIDED, GRID] = ['#22242a', '#8a6430', '#0c0d0f'].map((style) => new Color(style));

function fill(picture: Picture, color: Color, x: number, y: number, ...extent: Extent): void {
  const patch = blankPicture(...extent);
  const hex = color.getHex();
  patch.pixels.fill(0xff000000 | ((hex & 0xff) << 16) | (hex & 0xff00) | (hex >> 16));
  paste(picture, patch, x, y);
}

function rule(picture: Picture): Picture {
  if (picture.width < LEAST_RULED) return picture;
  fill(picture, GRID, 0, 0, picture.width, 1);
  fill(picture, GRID, 0, 0, 1, picture.height);
  return picture;
}

/** An undecided cell: the fewer candidates it has left, the warmer. That of a bitmap shows their blend. */
export function openTile(extent: Extent, value: number, table: Table): Picture {
  const picture = blankPicture(...extent);
  if (isBitmap(table)) {
    fill(picture, new Color(`rgb(${blendOf(value)})`), 0, 0, ...extent);
    return picture;
  }
  const certainty = 1 - Math.log(candidatesOf(value)) / Math.log(table.rules.weights.length + 1);
  fill(picture, UNTOUCHED.clone().lerp(NEARLY_DECIDED, certainty ** 2), 0, 0, ...extent);
  return rule(picture);
}

/** Draws the grid, and a bar in its socket's colour along each side. A flippable socket's bar keeps to one half. */
export function drawEdges(picture: Picture, { sockets = {} }: Prototype, table: Table): Picture {
  const { width, height } = picture;
  const thickness = Math.ceil(Math.min(width, height) / 14);
  for (const side of width < LEAST_RULED ? [] : SIDES) {
    const socket = parseSocket(sockets[side] ?? '');
    if (!socket || socket.kind === 'edge') continue;
    const isLevel = side === 'north' || side === 'south';
    const isClockwise = side === 'north' || side === 'east';
    const span = socket.kind !== 'flippable' ? [0.2, 0.8] : socket.flipped === isClockwise ? [0.5, 0.8] : [0.2, 0.5];
    const [from, to] = span.map((share) => Math.round(share * (isLevel ? width : height)));
    const depth = side === 'north' || side === 'west' ? 1 : (isLevel ? height : width) - thickness;
    const color = new Color(colorOf(socket, table.sockets ?? {}));
    if (isLevel) fill(picture, color, from, depth, to - from, thickness);
    else fill(picture, color, depth, from, thickness, to - from);
  }
  return rule(picture);
}
