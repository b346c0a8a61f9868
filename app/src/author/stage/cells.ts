// Where the cells of a module lie on the stage. Points are measured in cells, from the middle of the module.
import { partsOnFace } from '#kit';
import { byAxis, type Face, type Grid, isSide, turnPoint, type Vec3 } from '#model';

/** One outer face of one cell of a module. */
export interface Pane {
  centre: Vec3;
  /** The way that it looks. */
  normal: Vec3;
  /** In order round it. */
  corners: Vec3[];
}

/** A point of one cell, given from that cell's centre. */
export function pointOfPart(grid: Grid, size: Vec3, part: Vec3, point: Vec3): Vec3 {
  const [placed, middle] = [grid.pointIn(part, point), grid.middleOf(size)];
  return byAxis((axis) => placed[axis] - middle[axis]);
}

/** The corners of a cell from its centre: those of the bottom, and then those of the top. */
export const cornerPoints = (grid: Grid): Vec3[] =>
  [-0.5, 0.5].flatMap((y) => grid.outline.map(([x, z]): Vec3 => [x, y, z]));

/** One pane for each label of a face, in the labels' order. */
export function panesOf(grid: Grid, size: Vec3, face: Face): Pane[] {
  const points = cornerPoints(grid);
  const count = grid.corners.length;
  const ring = isSide(face)
    ? [
        ...grid.cornersOf(face),
        ...grid
          .cornersOf(face)
          .toReversed()
          .map((corner) => count + corner),
      ]
    : grid.turns.map((corner) => (face === 'top' ? count + corner : corner));
  return partsOnFace(grid, size, face).map((part) => ({
    centre: pointOfPart(grid, size, part, grid.faceCentre(face)),
    normal: turnPoint(grid.normal(face), grid.angleAt(part)),
    corners: ring.map((corner) => pointOfPart(grid, size, part, points[corner])),
  }));
}

/** The length that gizmos and margins are measured in. A cell's height is left out, since it may be mostly sky. */
export const unitOf = ([width, , depth]: Vec3): number => Math.max(width, depth);
