// A quarter of one block. Its corner of the grid is the origin, and it reaches east and south to the middle of the cell.
import {
  along,
  beam,
  box,
  COLORS,
  type Color,
  extrude,
  floor,
  join,
  loft,
  polygon,
  range,
  rectangle,
  repeat,
  ring,
  rounded,
  type Shape,
  shade,
  sweep,
  type Vec2,
  walls,
} from '../modelling/index.ts';
import { PALETTE } from '../town/style.ts';
import { FLOOR, HALF, ROUNDING, STOREY, TILES } from './style.ts';

/** Which of a quarter's two sides face the open air. */
export const EXPOSURES = {
  east: [
    [HALF, 0],
    [HALF, HALF],
  ],
  south: [
    [HALF, HALF],
    [0, HALF],
  ],
  corner: rounded(
    [
      [HALF, 0],
      [HALF, HALF],
      [0, HALF],
    ],
    ROUNDING,
    2,
    false,
  ),
} satisfies Record<string, Vec2[]>;

export type Exposure = keyof typeof EXPOSURES;

const SQUARE = rectangle(HALF).map(([x, z]): Vec2 => [x + HALF / 2, z + HALF / 2]);

const outlineOf = (exposure?: Exposure): Vec2[] => (exposure === 'corner' ? [[0, 0], ...EXPOSURES.corner] : SQUARE);

/** The foot of a storey, and the head of the storey below with its cornice. */
export const upperWall = (exposure: Exposure, plaster: Color): Shape =>
  sweep(
    EXPOSURES[exposure],
    [
      [0, FLOOR],
      [0.04, FLOOR],
      [0.04, FLOOR + 0.16],
      [0, FLOOR + 0.16],
      [0, STOREY],
    ],
    (band) => (band < 3 ? shade(plaster, 0.8) : plaster),
  );

export const lowerWall = (exposure: Exposure, plaster: Color): Shape =>
  sweep(
    EXPOSURES[exposure],
    [
      [0, 0],
      [0, FLOOR],
    ],
    plaster,
  );

const RIDGE = 1.8;
const EAVES = 0.3;
const COURSES = 5;
const GABLE = '#f1e3c6';

/** How a roof lies: falling to the open sides, in a valley, or level among other roofs. */
export type RoofForm = Exposure | 'valley' | 'level';

/** By form, the line of a roof at a distance from its ridge. */
const CONTOURS: Record<Exclude<RoofForm, 'level'>, (far: number) => Vec2[]> = {
  east: (far) => [
    [far, 0],
    [far, HALF],
  ],
  south: (far) => [
    [HALF, far],
    [0, far],
  ],
  corner: (far) => [
    [far, 0],
    [far, far],
    [0, far],
  ],
  valley: (far) => [
    [HALF, far],
    [far, far],
    [far, HALF],
  ],
};

/** The wall under a roof where it meets the block to the east, should that have a terrace. */
const gable = (isLevel: boolean): Shape =>
  polygon(
    [
      [HALF, 0, HALF],
      [HALF, 0, 0],
      [HALF, RIDGE, 0],
      ...(isLevel ? [[HALF, RIDGE, HALF] as [number, number, number]] : []),
    ],
    GABLE,
  );

/** Swaps east and south. */
export const transposed = (shape: Shape): Shape => shape.scale(1, 1, -1).turn(-1);

export function roof(form: RoofForm): Shape {
  const gables = join(
    form !== 'east' && form !== 'corner' && gable(form === 'level'),
    form !== 'south' && form !== 'corner' && transposed(gable(form === 'level')),
  );
  if (form === 'level') return join(gables, floor(SQUARE, RIDGE, PALETTE.grass)).move(0, FLOOR, 0);
  const eaves = form === 'valley' ? HALF : HALF + EAVES;
  // Each course of tiles laps over the one below.
  const rings = range(COURSES + 1).flatMap((course) => {
    const far = course === 0 ? eaves : HALF * (1 - course / COURSES);
    return [0, 0.09].map((lap) => ring(CONTOURS[form](far), RIDGE * (1 - far / HALF) + lap));
  });
  const paint = (band: number): Color => shade(TILES, band % 2 === 0 ? 0.7 : 0.88 + 0.03 * band);
  const underside = loft([ring(CONTOURS[form](HALF - 0.3), -0.05), rings[0]], PALETTE.trim, false);
  return join(gables, loft(rings, paint, false), form !== 'valley' && underside).move(0, FLOOR, 0);
}

export const railing = (exposure: Exposure): Shape =>
  walls(EXPOSURES[exposure], (length) =>
    join(
      box(length, 0.06, 0.06, COLORS.iron).move(0, 0.85, 0),
      length > 1 && along(length, 3, () => box(0.05, 0.85, 0.05, COLORS.iron)),
    ).move(0, FLOOR, -0.12),
  );

export function terrace(form: RoofForm): Shape {
  const exposure = form === 'valley' || form === 'level' ? undefined : form;
  const parapet: Vec2[] = [
    [0, -0.2],
    [0.1, -0.1],
    [0.1, 0.42],
    [-0.18, 0.42],
    [-0.18, 0],
  ];
  return join(
    floor(outlineOf(exposure), 0.02, PALETTE.paving),
    exposure !== undefined && sweep(EXPOSURES[exposure], parapet, PALETTE.trim),
  ).move(0, FLOOR, 0);
}

export const soffit = (exposure?: Exposure): Shape => floor(outlineOf(exposure), FLOOR, PALETTE.masonry).flip();

const ARCH_STEPS = 5;
const ARCH_RISE = FLOOR - 0.12;

/** Half an arch, which springs from the block to the east and one storey down. */
export const halfArch = extrude(
  [
    [HALF, FLOOR],
    [0, FLOOR],
    ...range(ARCH_STEPS + 1).map((step): Vec2 => {
      const angle = (Math.PI / 2) * (step / ARCH_STEPS);
      return [HALF * Math.sin(angle), ARCH_RISE * Math.cos(angle)];
    }),
  ],
  HALF - 0.2,
  PALETTE.coping,
).move(0, 0, HALF / 2 - 0.1);

/** Long enough to reach the sea from the highest storey. On the way it is hidden in whatever it meets. */
const STILT_LENGTH = 40;
const STILT_AT = HALF - 0.45;

export const stilt = join(
  box(0.16, STILT_LENGTH, 0.16, COLORS.iron).move(STILT_AT, FLOOR - STILT_LENGTH, STILT_AT),
  repeat(2, (side) =>
    beam(
      [STILT_AT, FLOOR - 1, STILT_AT],
      side ? [STILT_AT - 1, FLOOR, STILT_AT] : [STILT_AT, FLOOR, STILT_AT - 1],
      0.1,
      COLORS.iron,
    ),
  ),
);
