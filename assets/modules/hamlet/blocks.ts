// A module for every way that the eight corners of a cell can be built or empty.
import type { Spot, Vec3 } from '#model';
import {
  blend,
  box,
  type Corners,
  floor,
  join,
  type ModuleDesign,
  mapCorners,
  type PieceDesign,
  range,
  rectangle,
  type Shape,
  sweep,
  trace,
  turnCorners,
} from '../modelling/index.ts';
import { PALETTE } from '../town/style.ts';
import { wallNames } from './dressing.ts';
import { type Exposure, halfArch, type RoofForm, soffit, stilt, transposed } from './quarters.ts';
import { CELL, FLOOR, HALF, ROUNDING, TIDE } from './style.ts';

type Built = Corners<boolean>;

const patternOf = (bits: number): Built => range(4).map((corner) => ((bits >> corner) & 1) === 1) as Built;
const digitsOf = (built: Built): string => built.map(Number).join('');

/** The quarter at the north-west corner, as its neighbours to the east and the south leave it. */
function exposureOf([, east, , south]: Built): Exposure | undefined {
  if (east && south) return undefined;
  return east ? 'south' : south ? 'east' : 'corner';
}

const soffits = { corner: soffit('corner'), square: soffit() };
const southArch = transposed(halfArch);

/** What is placed in a quarter's own space: its spots, and its fixed pieces. */
interface Quarter {
  spots: Spot[];
  pieces: PieceDesign[];
}

/** The middle of a quarter's wall at the floor, by the corner that lies beyond that wall. */
const WALL_SPOTS = [
  { beyond: 1, offset: [HALF, FLOOR, HALF / 2 - 0.1] as Vec3, rotation: 90 },
  { beyond: 3, offset: [HALF / 2 - 0.1, FLOOR, HALF] as Vec3, rotation: 0 },
];

function storey(below: Built, above: Built, isGround: boolean): Quarter {
  const exposure = exposureOf(above);
  const openings = WALL_SPOTS.flatMap(({ beyond, ...place }) => {
    if (above[beyond] || (below[beyond] && !isGround)) return [];
    return { ...place, dressing: [below[beyond] ? 'door' : 'balcony', 'window'] };
  });
  const spots = [...(exposure ? [{ dressing: wallNames('upper', exposure) }] : []), ...openings];
  if (below[0]) return { spots, pieces: [] };
  const supports = [
    below[1] && halfArch,
    below[3] && southArch,
    exposure === 'corner' && !below.includes(true) && stilt,
  ];
  const shapes = [soffits[exposure === 'corner' ? 'corner' : 'square'], ...supports];
  return { spots, pieces: shapes.flatMap((model) => (model ? { model } : [])) };
}

function rooftop(below: Built): Spot[] {
  const form: RoofForm = exposureOf(below) ?? (below[2] ? 'level' : 'valley');
  const clutter: Spot = { dressing: ['terrace-things', 'bare-terrace', 'chimney'], offset: [0.95, FLOOR, 0.95] };
  return [{ dressing: [`terrace-${form}`, `roof-${form}`] }, ...(form === 'level' ? [] : [clutter])];
}

function street(below: Built, above: Built): Spot[] {
  const exposure = exposureOf(below);
  const [east, south] = WALL_SPOTS;
  if (exposure === 'east') return [{ dressing: ['landing'], offset: east.offset, rotation: east.rotation }];
  if (exposure === 'south') return [{ dressing: ['quayside'], offset: [south.offset[0], FLOOR, HALF - 0.6] }];
  if (exposure === 'corner') return [{ dressing: ['railing-corner'] }];
  // A garden grows where houses close a corner in.
  return above[1] && above[3] ? [{ dressing: ['garden'], offset: [1, FLOOR, 1] }] : [];
}

function quarterOf(below: Built, above: Built, isGround: boolean): Quarter {
  const exposure = exposureOf(below);
  const walls = below[0] && exposure && !isGround ? [{ dressing: wallNames('lower', exposure) }] : [];
  const top = below[0] && !above[0] ? (isGround ? street(below, above) : rooftop(below)) : [];
  const { spots, pieces } = above[0] ? storey(below, above, isGround) : { spots: [], pieces: [] };
  return { spots: [...walls, ...top, ...spots], pieces };
}

/** Carries what is placed in the north-west quarter's space to a corner of the cell. */
function atCorner<Placed extends { offset?: Vec3; rotation?: number }>(corner: number, placed: Placed): Placed {
  const { offset: [x, y, z] = [0, 0, 0], rotation = 0 } = placed;
  const [east, , south] = range(corner).reduce(([a, , b]) => [-b, 0, a], [x - HALF, 0, z - HALF]);
  const offset = [east, y, south].map((value) => Number(value.toFixed(2)) + 0);
  const turned = (rotation + 360 - 90 * corner) % 360;
  return { ...placed, offset, rotation: turned || undefined };
}

const sea = floor(rectangle(CELL), TIDE - 0.1, PALETTE.sea);
/** Hidden inside a house. Without a model, a cell full of blocks would count as empty. */
const core = box(1, 1, 1, PALETTE.masonry).move(0, FLOOR, 0);
const pavement = floor(rectangle(CELL), FLOOR, PALETTE.paving);

function quay(built: Built): Shape {
  if (!built.includes(false)) return join(sea, pavement);
  const profile = [
    [0.75, TIDE + 0.02],
    [0.3, TIDE + 0.02],
    [0.14, TIDE + 0.02],
    [0.12, TIDE + 0.25],
    [0.08, FLOOR - 0.22],
    [0.17, FLOOR - 0.22],
    [0.17, FLOOR],
    [0, FLOOR],
  ] as [number, number][];
  const paints = [
    blend(PALETTE.sea, PALETTE.shallows, 0.55),
    PALETTE.foam,
    PALETTE.weed,
    PALETTE.masonry,
    ...Array(3).fill(PALETTE.coping),
  ];
  const patches = trace(built, CELL, ROUNDING, 2).map(({ edge, rest }) =>
    join(
      sweep(edge, profile, (band) => paints[band]),
      floor([...edge, ...rest], FLOOR, PALETTE.paving),
    ),
  );
  return join(sea, ...patches);
}

const quays = range(16).map((bits) => quay(patternOf(bits)));

/** What stands in the middle of a cell whose four lower blocks have nothing on them. */
const middleOf = (isGround: boolean): Spot =>
  isGround ? { dressing: ['square'], offset: [0, FLOOR, 0] } : { dressing: ['roof-garden'], offset: [0, FLOOR, 0] };

function moduleOf(bits: number, isGround: boolean): ModuleDesign {
  const [below, above] = [patternOf(bits >> 4), patternOf(bits & 15)];
  const quarters = range(4).map((corner) =>
    quarterOf(turnCorners(below, corner), turnCorners(above, corner), isGround),
  );
  const spots = quarters.flatMap((quarter, corner) => quarter.spots.map((spot) => atCorner(corner, spot)));
  const isOpenTop = !below.includes(false) && !above.includes(true);
  const isWithin = ![...below, ...above].includes(false);
  return {
    name: `${isGround ? 'quay' : 'house'}-${digitsOf(below)}-${digitsOf(above)}`,
    model: isGround ? quays[bits >> 4] : isWithin ? core : undefined,
    corners: [below, above].flatMap((built) => mapCorners(built, (isBuilt) => (isBuilt ? 'house' : 'air'))),
    flags: isGround ? ['grounded'] : ['airborne', 'roof'],
    pieces: quarters.flatMap((quarter, corner) => quarter.pieces.map((piece) => atCorner(corner, piece))),
    spots: isOpenTop ? [...spots, middleOf(isGround)] : spots,
  };
}

const turnedBits = (bits: number): number => ((bits >> 1) & 0b0111_0111) | ((bits << 3) & 0b1000_1000);

/** One of each set of patterns that differ only by a turn. */
const PATTERNS = range(256).filter((bits) =>
  range(3).every((turns) => range(turns + 1).reduce(turnedBits, bits) >= bits),
);

export const blocks: ModuleDesign[] = [true, false].flatMap((isGround) =>
  PATTERNS.map((bits) => moduleOf(bits, isGround)),
);
