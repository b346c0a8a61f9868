// The parts that houses are made of. All stand on the origin and face south.
import {
  arch,
  beam,
  block,
  box,
  COLORS,
  type Color,
  extrude,
  join,
  panel,
  points,
  repeat,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { PALETTE } from './style.ts';

export const door = (color: Color, width = 0.85, height = 1.7): Shape =>
  join(
    extrude(arch(width + 0.24, height + 0.12, 4), 0.1, PALETTE.masonry),
    panel(arch(width, height, 4), color).move(0, 0, 0.08),
  );

export const casement = (glass: Color = PALETTE.glass): Shape =>
  join(
    box(0.66, 0.72, 0.1, COLORS.white),
    panel(points(0.04, 0.09, 0.25, 0.09, 0.25, 0.63, 0.04, 0.63), glass)
      .move(0, 0, 0.08)
      .paired(),
  );

/** The colours of one house. */
export interface Livery {
  walls: Color;
  roof: Color;
  door: Color;
}

export const LIVERIES = {
  white: { walls: PALETTE.plaster, roof: PALETTE.tiles, door: PALETTE.blue },
  red: { walls: PALETTE.red, roof: PALETTE.slate, door: COLORS.darkWood },
  thatched: { walls: PALETTE.plaster, roof: PALETTE.thatch, door: PALETTE.red },
  ochre: { walls: PALETTE.ochre, roof: PALETTE.red, door: PALETTE.pine },
} satisfies Record<string, Livery>;

/** Walls under a steep roof of lapped courses, with the gable to the south. */
export function gabled(width: number, depth: number, eaves: number, ridge: number, { walls, roof }: Livery): Shape {
  const half = width / 2;
  const rise = ridge - 0.25 - eaves;
  const slope = Math.hypot(half, rise) + 0.4;
  const courses = repeat(3, (course) =>
    box(slope / 3 + 0.06, 0.15, depth + 0.56 - 0.04 * course, shade(roof, 1.06 - 0.08 * course))
      .roll(0.05)
      .move((slope * (course + 0.5)) / 3, 0, 0),
  );
  return join(
    block(width + 0.16, 0.3, depth + 0.16, 0.06, PALETTE.darkRock),
    extrude(points(-half, 0, half, 0, half, eaves, 0, eaves + rise, -half, eaves), depth, walls),
    courses
      .roll(-Math.atan2(rise, half) / (Math.PI / 2))
      .move(0, eaves + rise, 0)
      .paired(),
    beam([0, ridge - 0.15, -depth / 2 - 0.34], [0, ridge - 0.15, depth / 2 + 0.34], 0.24, shade(roof, 0.7)),
  );
}

const chimney = join(
  box(0.45, 1.3, 0.45, PALETTE.masonry),
  box(0.57, 0.14, 0.57, PALETTE.darkRock, PALETTE.glass).move(0, 1.3, 0),
);

/** Windows in both long walls. */
export const flanks = (width: number, depth: number, count: number): Shape =>
  repeat(count, (index) =>
    casement()
      .turn(1)
      .move(width / 2, 0.7, depth * ((index + 0.5) / count - 0.5)),
  ).paired();

/** One room and a loft, 3.8 tall. */
export const cottage = (livery: Livery, width = 2.9, depth = 3.4): Shape =>
  join(
    gabled(width, depth, 1.9, 3.8, livery),
    door(livery.door).move(-width * 0.17, 0, depth / 2 + 0.06),
    join(casement(COLORS.glow).move(width * 0.26, 0.8, 0), casement().scale(0.75).move(0, 2.2, 0)).move(
      0,
      0,
      depth / 2,
    ),
    casement()
      .turn(2)
      .move(0, 1.4, -depth / 2),
    flanks(width, depth, depth > 3 ? 2 : 1),
    chimney.move(width * 0.24, 2.4, -depth * 0.22),
  );

export const hut = (livery: Livery): Shape => cottage(livery, 2.3, 2.9).scale(0.92);

/** A cottage with a low wing to the east. */
export const farmhouse = (livery: Livery): Shape =>
  join(
    cottage(livery, 2.7, 3.6).move(-0.8, 0, 0),
    join(gabled(2.1, 2.4, 1.45, 2.85, livery), casement().move(0, 0.7, 1.2))
      .turn(1)
      .move(1, 0, -0.4),
  );

/** Posts and two rails along the x axis. */
export const fence = (length: number, posts: number): Shape =>
  join(
    repeat(posts, (post) => box(0.12, 0.85, 0.12, COLORS.darkWood).move(length * (post / (posts - 1) - 0.5), 0, 0)),
    repeat(2, (rail) => box(length, 0.08, 0.06, COLORS.wood).move(0, 0.32 + 0.32 * rail, 0)),
  );
