import { Color } from 'three';
import { type Face, type Grid, isSide, type Socket, type SocketInfo } from '#model';
import { HUE_STEP } from '../../ui/hues.ts';

/** A polygon within the unit circle, with y up. On a top or a bottom, up is north. */
export type Outline = [x: number, y: number][];

const pairs = (...numbers: number[]): Outline => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));

const QUARTER = Math.PI / 2;

const turned = (outline: Outline, angle: number): Outline =>
  outline.map(([x, y]) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)]);

const DISC: Outline = Array.from({ length: 32 }, (_, at) => [
  0.8 * Math.cos((at * Math.PI) / 16),
  0.8 * Math.sin((at * Math.PI) / 16),
]);
const WEDGE = pairs(0.95, 0, -0.7, 0.88, -0.7, -0.88);
const OBLONG = pairs(0.95, 0.45, -0.95, 0.45, -0.95, -0.45, 0.95, -0.45);
const ARROW = pairs(0, 1, -0.9, 0, -0.34, 0, -0.34, -0.9, 0.34, -0.9, 0.34, 0, 0.9, 0);
const CROSS = [0, 1, 2, 3].flatMap((quarters) => turned(pairs(0.2, 0, 0.68, 0.48, 0.48, 0.68), quarters * QUARTER));

/** The shape that tells a socket's kind, and its hand or turn. Shapes that meet lie exactly on each other. */
export function outlineOf(grid: Grid, socket: Socket, face?: Face): Outline {
  if (socket.kind === 'edge') return CROSS;
  if (socket.kind === 'symmetric') return DISC;
  if (socket.kind === 'vertical') return turned(ARROW, grid.angleOf(socket.turn));
  if (!face || isSide(face)) return turned(WEDGE, socket.flipped ? Math.PI : 0);
  return turned(OBLONG, socket.flipped === (face === 'bottom') ? 0 : QUARTER);
}

const EDGE_COLOR = '#a6a9b2';

/** A socket's colour as `#rrggbb`: the table's, or else one that follows from its number. */
export function colorOf(socket: Socket, table: Record<string, SocketInfo>): string {
  if (socket.kind === 'edge') return EDGE_COLOR;
  const color = new Color().setHSL(0.18 + socket.id * HUE_STEP, 0.72, 0.66, 'srgb');
  const given = table[socket.id]?.color;
  return `#${(given ? color.setStyle(given) : color).getHexString()}`;
}
