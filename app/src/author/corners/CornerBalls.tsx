import { type ReactNode, useState } from 'react';
import type { Kit } from '#baker';
import { byAxis, gridOf, type Vec3 } from '#model';
import { unitOf } from '../stage/cells.ts';
import { onPlainClick } from '../stage/click.ts';
import { useMaterials } from './actions.ts';
import { materialColor } from './colors.ts';
import { pointsOfCorners } from './materials.ts';

/** In cells. */
const RADIUS = 0.085;
const UNNAMED_COLOR = '#5b606b';

interface CornerBallsProps {
  kit: Kit;
  size: Vec3;
  /** One for each of `pointsOfCorners`, unless the module names none. */
  materials?: string[];
  /** Left out, the balls are smaller and only there to be seen. */
  onPaint?(corner: number): void;
}

/** A ball at each corner of a module's cells, in the colour of the material there. */
export function CornerBalls({ kit, size, materials, onPaint }: CornerBallsProps): ReactNode {
  const grid = gridOf(kit);
  const scale = grid.scaleOf(kit.cellSize);
  const known = useMaterials(kit);
  const [pointed, setPointed] = useState<number>();
  const radius = RADIUS * unitOf(scale) * (onPaint ? 1 : 0.55);
  return [...pointsOfCorners(grid, size).entries()].map(([corner, point]) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: a three.js group; each corner has a button as well.
    <group
      key={corner}
      position={byAxis((axis) => point[axis] * scale[axis])}
      scale={radius * (corner === pointed ? 1.3 : 1)}
      onClick={onPaint && onPlainClick(() => onPaint(corner))}
      onPointerOver={onPaint && (() => setPointed(corner))}
      onPointerOut={onPaint && (() => setPointed(undefined))}
    >
      {[true, false].map((isSolid) => (
        // The faint copy shows through whatever stands before the solid one.
        <mesh key={String(isSolid)}>
          <sphereGeometry args={[1, 20, 14]} />
          <meshLambertMaterial
            color={materials ? materialColor(materials[corner], known) : UNNAMED_COLOR}
            depthTest={isSolid}
            transparent={!isSolid}
            opacity={0.45}
          />
        </mesh>
      ))}
    </group>
  ));
}
