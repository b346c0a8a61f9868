// The lines that roads and rivers follow across a cell.
import { Line3, QuadraticBezierCurve3, Vector3 } from 'three';
import type { Side } from '#model';
import type { Vec2 } from '../modelling/index.ts';
import { insetsOf } from './contours.ts';
import { CELL, HEX } from './style.ts';

const CURVE_STEPS = 12;
/** Just under half a side. Further away all distances count as this, so that neighbours agree along a side with no way. */
const FARTHEST = 0.28 * CELL;

const middleOf = (side: Side): Vector3 => new Vector3(...HEX.faceCentre(side)).multiplyScalar(CELL);

/**
 * How far a point is from the way that joins these sides, less `swell` at the cell's centre, which makes a pond or a
 * square. On a side only the way's ends count, so that neighbours agree there.
 */
export function distanceFrom(sides: Side[], swell = 0): (point: Vec2) => number {
  const [first, ...others] = sides.map(middleOf);
  const centre = new Vector3();
  const lines = (others.length > 0 ? others : sides.map(() => centre)).flatMap((end) => {
    const curve = new QuadraticBezierCurve3(first.clone().multiplyScalar(0.8), centre, end.clone().multiplyScalar(0.8));
    const points = [first, ...curve.getPoints(CURVE_STEPS), end];
    return points
      .slice(1)
      .flatMap((point, index) => (point.equals(points[index]) ? [] : new Line3(points[index], point)));
  });
  return ([x, z]) => {
    const point = new Vector3(x, 0, z);
    const isOnSide = Math.min(...insetsOf([x, z])) < 1e-6;
    if (isOnSide) return Math.min(FARTHEST, ...sides.map((side) => middleOf(side).distanceTo(point)));
    const toLines = lines.map((line) => line.closestPointToPoint(point, true, new Vector3()).distanceTo(point));
    return Math.min(FARTHEST, swell > 0 ? point.length() - swell : CELL, ...toLines);
  };
}
