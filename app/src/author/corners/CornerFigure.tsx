import type { ReactNode } from 'react';
import type { Kit } from '#baker';
import { ONE_CELL } from '#kit';
import { gridOf, turnPoint, type Vec3 } from '#model';
import { cornerPoints, panesOf } from '../stage/cells.ts';
import { useMaterials } from './actions.ts';
import { materialColor } from './colors.ts';
import { materialsOf, spellCorners } from './materials.ts';

/** A cell whose top differs from its bottom is seen from a little east of south, and from this far above. */
const VIEW_ANGLE = 0.42;
const VIEW_TILT = 0.45;

/** One cell with these materials at its corners: from above if it is the same all the way up, and otherwise as a solid. */
export function CornerFigure({ kit, corners }: { kit: Kit; corners: string[] }): ReactNode {
  const grid = gridOf(kit);
  const known = useMaterials(kit);
  const materials = spellCorners(grid, materialsOf(grid, { corners }) ?? []);
  const isFlat = materials.length === grid.corners.length;
  const project = (point: Vec3): number[] => {
    const [right, up, near] = turnPoint(point, -VIEW_ANGLE);
    return isFlat ? [point[0], point[2]] : [right, near * Math.sin(VIEW_TILT) - up * Math.cos(VIEW_TILT)];
  };
  const points = cornerPoints(grid);
  const edges = grid.sides.map((side) => `M${panesOf(grid, ONE_CELL, side)[0].corners.map(project).join('L')}Z`);
  const middle = (a: number, b: number): number[] =>
    project(points[a].map((value, axis) => (value + points[grid.wrapTurn(b)][axis]) / 2) as Vec3);
  return (
    <svg className="corner-figure" viewBox="-0.85 -0.85 1.7 1.7" role="img" aria-label={materials.join(', ')}>
      {[...materials.entries()].map(
        ([at, material]) =>
          isFlat && (
            <polygon
              key={at}
              points={[[0, 0], middle(at, at - 1), project(points[at]), middle(at, at + 1)].join(' ')}
              fill={materialColor(material, known)}
            />
          ),
      )}
      <path d={edges.join('')} />
      {[...materials.entries()].map(([at, material]) => {
        const [x, y] = project(points[at]);
        return (
          <circle key={at} cx={x} cy={y} r={0.15} fill={materialColor(material, known)}>
            <title>{material}</title>
          </circle>
        );
      })}
    </svg>
  );
}
