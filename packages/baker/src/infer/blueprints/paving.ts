// The ground of a town, whose cells are each a square of several tiles.
import type { Vec2 } from '#model';
import type { Placed } from '../../schema/kit.ts';
import { best, shareOf } from '../pack/lists.ts';
import { isGreen, isSameMaterial } from '../pack/model.ts';
import { type Pack, type TileModel, tilesWithRole } from '../pack/pack.ts';
import { isLevelWith, type Sample, typicalOf } from '../pack/tile.ts';
import { PAVED, SPOILT, says, WATERY } from '../pack/words.ts';
import { laid, moved, raised, tilesAcross } from './placing.ts';
import { findRims, fitting, type RimPiece } from './rims.ts';

/** A cell of a town is so many tiles across: a street with a pavement on each side, or a house with a yard. */
export const PLOT = 3;
export const PLOT_TILES = tilesAcross(PLOT, PLOT);

/** A paving tile is thinner than this part of its width. */
const THICKEST = 0.15;
/** A surface is even when this much of it lies at one level, which allows for joints and drains. */
const EVEN = 0.9;
/** Two kerbs join when this much of their outlines agrees. */
const JOINING = 0.85;
/** Streets need a straight kerb, an inner corner and an outer one. */
const KINDS_OF_KERB = 3;

export interface Paving {
  /** The height of the ground that houses stand on, and that of the carriageway. */
  top: number;
  roadTop: number;
  yard: Placed[];
  lawn: Placed[];
  /** A cell of street that leaves by some sides. */
  street(open: boolean[]): Placed[];
}

const surfaceOf = ({ tile }: TileModel): Sample => typicalOf(tile.inside);

const heightsOf = ({ tile }: TileModel): number[] => tile.corners.map(({ height }) => height);

const isWooden = (model: TileModel): boolean => says(model, 'wood plank');

const isFlat = (model: TileModel): boolean =>
  shareOf([...model.tile.inside, ...model.tile.sides.flat()], (sample) => isLevelWith(sample, surfaceOf(model))) > EVEN;

/** Whether a point of a cell, in tiles from its middle, lies on a carriageway that reaches `half` each way from its line. */
const isOnRoad = ([x, z]: Vec2, [north, east, south, west]: boolean[], half: number): boolean =>
  (Math.abs(x) <= half && (Math.abs(z) <= half || (z < 0 ? north : south))) ||
  (Math.abs(z) <= half && (x < 0 ? west : east));

/** Kerbs: tiles that are higher at some corners than at others, and the flat tile that their low corners match. */
function findKerbs(
  tiles: TileModel[],
  flats: TileModel[],
): { kerbs: RimPiece[]; road: TileModel; top: number } | undefined {
  const isLow = ({ height }: Sample, model: TileModel): boolean =>
    2 * height < Math.min(...heightsOf(model)) + Math.max(...heightsOf(model)) - 1e-3;
  const sets = findRims(
    tiles,
    {
      isInner: isLow,
      isPlain: (side, isRoad, model) => shareOf(side, (sample) => isLow(sample, model) === isRoad) > EVEN,
    },
    KINDS_OF_KERB,
    (a, b) => shareOf(a, (sample, at) => isLevelWith(sample, b[at])) > JOINING,
  );
  return sets.flatMap((set) => {
    const { model, inner } = set[0];
    const low = typicalOf(model.tile.inside.filter((sample) => isLow(sample, model)));
    const distance = (flat: TileModel): number =>
      Math.hypot(...surfaceOf(flat).colour.map((channel, at) => channel - low.colour[at]));
    const road = best(flats, (flat) => -distance(flat));
    const kerbs = set.filter((piece) => piece.model.theme === model.theme);
    return road && isSameMaterial(surfaceOf(road).colour, low.colour)
      ? { kerbs, road, top: model.tile.corners[inner.indexOf(false)].height - low.height }
      : [];
  })[0];
}

/** How a pack paves a town; undefined if it has no flat tile at all. */
export function findPaving(pack: Pack): Paving | undefined {
  const { width: unit } = pack.cell;
  const tiles = tilesWithRole(pack, 'ground', 'floor').filter(
    (model) =>
      model.tile.isWhole &&
      (model.isChosen ||
        (model.size[1] < THICKEST * unit &&
          !says(model, WATERY) &&
          !says(model, SPOILT) &&
          !says(model, 'fountain pallet'))),
  );
  const flats = tiles.filter(isFlat);
  const kerbed = findKerbs(tiles, flats);
  // Where a pack has one floor and no more, a flat roof makes the best asphalt there is.
  const roofs =
    flats.length < 2 ? tilesWithRole(pack, 'roof').filter((model) => model.tile.isWhole && isFlat(model)) : [];
  const road =
    kerbed?.road ??
    roofs[0] ??
    best(flats, (model) => +says(model, PAVED) - +isWooden(model) - +isGreen(surfaceOf(model).colour));
  if (!road) return undefined;
  const lawn = flats.find((model) => isGreen(surfaceOf(model).colour) || says(model, 'grass'));
  // A yard should differ from the road and the lawn, and planks are for indoors.
  const yard =
    best(
      flats,
      (model) =>
        +says(model, 'pavement sidewalk') +
        +(model.theme === road.theme) / 2 -
        2 * +(model === road) -
        3 * +isWooden(model) -
        +(model === lawn),
    ) ?? road;
  const roadTop = Math.max(...[road, yard].map((model) => surfaceOf(model).height * unit - model.mesh.min[1]));
  const top = roadTop + (kerbed?.top ?? 0) * unit;
  const put = (model: TileModel, [x, z]: Vec2, height: number, rotation = 0, own = surfaceOf(model).height): Placed =>
    moved(raised(laid(model, pack), height - own * unit), { rotation, offset: [x * unit, 0, z * unit] });
  const street = (open: boolean[]): Placed[] =>
    PLOT_TILES.map((at) => {
      if (!kerbed) return isOnRoad(at, open, 0) ? put(road, at, roadTop) : put(lawn ?? yard, at, top);
      const corners = pack.cell.grid.outline.map(([x, z]) => isOnRoad([at[0] + x, at[1] + z], open, 0.5));
      const kerb = fitting(kerbed.kerbs, corners);
      return kerb
        ? put(kerb.model, at, roadTop, kerb.rotation, Math.min(...heightsOf(kerb.model)))
        : put(road, at, roadTop);
    });
  return {
    top,
    roadTop,
    street,
    yard: PLOT_TILES.map((at) => put(yard, at, top)),
    lawn: PLOT_TILES.map((at) => put(lawn ?? yard, at, top)),
  };
}
