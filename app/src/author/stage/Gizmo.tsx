import type { ThreeEvent } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { DoubleSide, Shape, Vector2 } from 'three';
import { type Face, isSide, poseFace, TURNS, type Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { CLICK_SLACK } from '../../ui/index.ts';
import { socketOf } from '../edits/spots.ts';
import { colorOf, outlineOf } from '../parts/glyphs.ts';
import { useIsFlat } from './flat.ts';

/** How far a socket's shape stands off its face, and its radius, in cells. */
export const STAND_OFF = 0.62;
export const RADIUS = 0.14;

interface GizmoProps {
  face: Face;
  label: string;
  /** The middle of the cell's face. */
  position: Vec3;
  isChosen: boolean;
  /** Leaves the pane alone, without the shape. */
  isBare: boolean;
  onClick(): void;
}

/** One cell's face: a pane to click, and its socket's shape on a stalk. */
export function Gizmo({ face, label, position, isChosen, isBare, onClick }: GizmoProps): ReactNode {
  const [x, y, z] = useProject(({ kit }) => kit.cellSize);
  const color = useProject(({ kit }) => colorOf(socketOf(label), kit.sockets));
  const shape = useMemo(
    () => new Shape(outlineOf(socketOf(label), face).map((point) => new Vector2(...point))),
    [label, face],
  );
  const turn = TURNS.find((each) => poseFace('south', { turn: each }) === face) ?? 0;
  const isFlat = useIsFlat();
  const unit = Math.max(x, y, z);
  // A bottom is drawn as seen from above, like the top that it meets.
  const reach = (face === 'bottom' ? -STAND_OFF : STAND_OFF) * unit;
  const click = (event: ThreeEvent<MouseEvent>): void => {
    event.stopPropagation();
    if (event.delta <= CLICK_SLACK) onClick();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a three.js group; each face has a button as well.
    <group
      position={position}
      rotation={isSide(face) ? [0, (turn * Math.PI) / 2, 0] : [-Math.PI / 2, 0, 0]}
      onClick={click}
    >
      <mesh scale={isSide(face) ? [turn % 2 ? z : x, y, 1] : [x, z, 1]} position-z={reach / 100}>
        <planeGeometry />
        <meshBasicMaterial
          color="#f5ad4e"
          visible={isChosen}
          transparent
          opacity={0.16}
          side={DoubleSide}
          depthWrite={false}
        />
      </mesh>
      <group visible={!isBare}>
        <mesh position-z={reach / 2} scale={[0.007 * unit, 0.007 * unit, Math.abs(reach)]}>
          <boxGeometry />
          <meshBasicMaterial color={color} />
        </mesh>
        {[true, false].map((isSolid) => (
          // The faint copy shows through whatever stands before the solid one.
          <mesh
            key={String(isSolid)}
            position-z={reach}
            rotation-x={isFlat ? -Math.PI / 2 : 0}
            scale={RADIUS * unit * (isChosen ? 1.25 : 1)}
          >
            <shapeGeometry args={[shape]} />
            <meshBasicMaterial
              color={color}
              side={DoubleSide}
              depthTest={isSolid}
              transparent={!isSolid}
              opacity={0.35}
            />
          </mesh>
        ))}
      </group>
    </group>
  );
}
