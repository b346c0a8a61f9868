// Roofs over a rectangle of tiles, from whichever pieces a pack has. A piece's shape is read from its heights.
import type { Vec2 } from '#model';
import { isOtherPaint } from '../../geometry/paint.ts';
import type { Placed } from '../../schema/kit.ts';
import { best, groupAlike, range, ranked, shareOf } from '../pack/lists.ts';
import { isAbout, trianglesOf } from '../pack/model.ts';
import { type Pack, type TileModel, tilesWithRole } from '../pack/pack.ts';
import { silhouetteOf } from '../pack/panel.ts';
import { isThere, middleOf, typicalOf } from '../pack/tile.ts';
import { says } from '../pack/words.ts';
import { laid, moved, raised } from './placing.ts';

/**
 * Shapes by which of nine points are high: each corner and then the middle of the side after it, clockwise from the
 * north-west, and last the centre. A dot is either.
 */
const SHAPES = {
  slope: /^111.000../,
  hip: /^1.00000../,
  gable: /^010001001/,
  'gable end': /^010000001/,
  point: /^000000001/,
  parapet: /^111000000/,
  'parapet corner': /^111000110/,
};
type Shape = keyof typeof SHAPES | 'flat';

/** A roof that rises less than this, in cells, is flat. */
const FLAT = 0.03;

interface RoofPiece {
  model: TileModel;
  shape: Shape;
  /** Brings it to the pose in which `SHAPES` has it. */
  rotation: number;
  rise: number;
}

/** Covers a house so many tiles wide and deep, round the origin; or says that it can't. */
export type Roof = (width: number, depth: number) => Placed[] | undefined;

function pieceOf(model: TileModel): RoofPiece[] {
  const { corners, sides, middle, inside, isWhole } = model.tile;
  const rim = corners.flatMap((corner, at) => [corner.height, middleOf(sides[at]).height]);
  const [low, high] = [Math.min(...rim, middle.height), Math.max(...rim, middle.height)];
  if (!isWhole || corners.length !== 4) return [];
  if (high - low < FLAT) return [{ model, shape: 'flat', rotation: 0, rise: 0 }];
  const isLevel = shareOf(inside, ({ height }) => height - low < FLAT) > 0.6;
  const bits = [...rim, middle.height].map((height) => +(height > low + 0.7 * (high - low)));
  return range(4)
    .flatMap((turn) => {
      const turned = [...range(8).map((at) => bits[(at + 2 * turn) % 8]), bits[8]].join('');
      const shape = (Object.keys(SHAPES) as (keyof typeof SHAPES)[]).findLast(
        (each) => SHAPES[each].test(turned) && each.startsWith('parapet') === isLevel,
      );
      return shape ? { model, shape, rotation: 90 * turn, rise: high - low } : [];
    })
    .slice(0, 1);
}

/** Whether a piece is walled where a roof of it would end. */
const hasEndWall = ({ model, rotation }: RoofPiece, isAlongRidge: boolean): boolean =>
  shareOf(silhouetteOf(model, (rotation % 180 === 0) === isAlongRidge ? 2 : 0).flat(), Boolean) > 0.4;

/** The roofs that can be laid with pieces of one colour. */
function roofsOf(pieces: RoofPiece[], pack: Pack): Roof[] {
  const { width: unit } = pack.cell;
  const find = (shape: Shape, rise?: number): RoofPiece | undefined =>
    best(
      pieces.filter((piece) => piece.shape === shape && (rise === undefined || isAbout(piece.rise, rise, 0.15))),
      ({ model }) => -model.words.length - trianglesOf(model) / 1e4,
    );
  const over = (width: number, depth: number, choose: (tile: Vec2) => [RoofPiece, number]): Placed[] =>
    range(width * depth).map((at) => {
      const [x, z] = [at % width, Math.floor(at / width)];
      const [{ model, rotation }, turn] = choose([x, z]);
      const eaves =
        model.mesh.min[1] > pack.footing + unit / 10 ? model.mesh.min[1] : Math.max(pack.footing, model.mesh.min[1]);
      return moved(raised(laid(model, pack), -eaves), {
        rotation: rotation + turn,
        offset: [(x - (width - 1) / 2) * unit, 0, (z - (depth - 1) / 2) * unit],
      });
    });
  const [slope, gable, point, parapet, flat] = (['slope', 'gable', 'point', 'parapet', 'flat'] as const).map((shape) =>
    find(shape),
  );
  const [hip, gableEnd, parapetCorner] = [
    slope && find('hip', slope.rise),
    gable && find('gable end', gable.rise),
    find('parapet corner'),
  ];
  const dormer = slope && pieces.find(({ model, shape }) => shape === 'slope' && says(model, 'window dormer'));
  const roofs: (Roof | false | undefined)[] = [
    slope &&
      hip &&
      ((width, depth) =>
        depth === 2 && width > 1
          ? over(width, 2, ([x, z]) => {
              if (x === 0) return [hip, z === 0 ? 180 : -90];
              return x === width - 1 ? [hip, z === 0 ? 90 : 0] : [dormer ?? slope, z === 0 ? 180 : 0];
            })
          : undefined),
    slope &&
      hasEndWall(slope, false) &&
      ((width, depth) => (depth === 2 ? over(width, 2, ([, z]) => [slope, z === 0 ? 180 : 0]) : undefined)),
    gable &&
      gableEnd &&
      ((width, depth) =>
        depth === 1 && width > 1
          ? over(width, 1, ([x]) => (x === 0 ? [gableEnd, -90] : x === width - 1 ? [gableEnd, 90] : [gable, 90]))
          : undefined),
    gable &&
      hasEndWall(gable, true) &&
      ((width, depth) => (depth === 1 || !slope ? over(width, depth, () => [gable, depth === 1 ? 90 : 0]) : undefined)),
    point && ((width, depth) => (width * depth === 1 ? over(1, 1, () => [point, 0]) : undefined)),
    parapet &&
      parapetCorner &&
      ((width, depth) =>
        Math.min(width, depth) === 2 || (flat && Math.min(width, depth) > 2)
          ? over(width, depth, ([x, z]) => {
              // Whether the tile lies on the north, west, south and east edge, in the order that turning brings them round.
              const edges = [z === 0, x === 0, z === depth - 1, x === width - 1];
              const corner = edges.findIndex((edge, at) => edge && edges[(at + 1) % 4]);
              if (corner >= 0) return [parapetCorner, 90 * corner];
              return edges.includes(true) ? [parapet, 90 * edges.indexOf(true)] : [flat as RoofPiece, 0];
            })
          : undefined),
    flat && !parapetCorner && !slope && !gable && ((width, depth) => over(width, depth, () => [flat, 0])),
  ];
  return roofs.filter((roof) => typeof roof === 'function');
}

/** Every kind of roof that a pack's pieces make. */
export function findRoofs(pack: Pack): Roof[] {
  const pieces = ranked(tilesWithRole(pack, 'roof'), ({ words }) => -words.length).flatMap(pieceOf);
  const colourOf = ({ model }: RoofPiece) => typicalOf(model.tile.inside.filter(isThere)).colour;
  return groupAlike(pieces, (a, b) => !isOtherPaint(colourOf(a), colourOf(b), 1.5)).flatMap((alike) =>
    roofsOf(alike, pack),
  );
}
