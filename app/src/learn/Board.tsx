import type { ThreeElements, ThreeEvent } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Box3, Vector3 } from 'three';
import type { Kit, Standing } from '#baker';
import { turnedSize } from '#kit';
import { byAxis, type Vec3 } from '#model';
import { Assembly } from '../author/stage/Assembly.tsx';
import type { Placed } from '../author/stage/figures.ts';
import { Orbit } from '../author/stage/Orbit.tsx';
import { CLICK_SLACK } from '../ui/index.ts';
import { boardOf, cursorOf, isIn, paint, pointAt, useBuilding, useExample } from './example.ts';

function placedOf(kit: Kit, standing: Standing): Placed {
  const size = turnedSize(kit, standing);
  return { ...standing, at: byAxis((axis) => standing.at[axis] + size[axis] / 2) };
}

/** The lines between the cells of one layer, as pairs of points. */
function gridLines([width, , depth]: Vec3): Float32Array {
  const along = Array.from({ length: width + 1 }, (_, x) => [x, 0, 0, x, 0, depth]);
  const across = Array.from({ length: depth + 1 }, (_, z) => [0, 0, z, width, 0, z]);
  return new Float32Array([...along, ...across].flat());
}

/** The example in 3D, up to the cursor's layer, whose floor takes the clicks. */
export function Board({ kit }: { kit: Kit }): ReactNode {
  const [example, building] = [useExample(), useBuilding()];
  const { brush, turn, isErasing } = building;
  const cursor = cursorOf(example, building);
  const board = boardOf(example);
  const [, layer] = cursor;
  const place = (standing: Standing[]): Placed[] =>
    standing.filter((each) => each.at[1] <= layer && isIn(kit, each)).map((each) => placedOf(kit, each));
  const shown = useMemo(() => place(example.standing), [kit, example, layer]);
  const ghost = place(brush === undefined || isErasing ? [] : [{ module: brush, turn, at: cursor }]);
  const lines = useMemo(() => gridLines(board), [board]);
  const cellUnder = ({ point }: ThreeEvent<MouseEvent>): Vec3 =>
    byAxis((axis) => (axis === 1 ? layer : Math.floor(point.getComponent(axis) / kit.cellSize[axis])));
  const follow = (event: ThreeEvent<PointerEvent>): void => {
    const cell = cellUnder(event);
    if (String(cell) !== String(cursor)) pointAt(cell);
  };
  const floor = (at: Vec3, [width, depth]: number[]): ThreeElements['mesh'] => ({
    position: at,
    scale: [width, depth, 1],
    rotation: [-Math.PI / 2, 0, 0],
  });
  return (
    <>
      <Orbit
        box={new Box3(new Vector3(), new Vector3(board[0], layer + 1, board[2]).multiply(new Vector3(...kit.cellSize)))}
      />
      <Assembly kit={kit} placed={shown} isOutlined={false} />
      <group position-y={0.06 * kit.cellSize[1]}>
        <Assembly kit={kit} placed={ghost} />
      </group>
      <group scale={kit.cellSize} position-y={layer * kit.cellSize[1]}>
        <lineSegments>
          <bufferGeometry key={String(board)}>
            <bufferAttribute attach="attributes-position" args={[lines, 3]} />
          </bufferGeometry>
          <lineBasicMaterial color="#808592" />
        </lineSegments>
        <mesh {...floor([cursor[0] + 0.5, 0, cursor[2] + 0.5], [1, 1])} renderOrder={1}>
          <planeGeometry />
          <meshBasicMaterial color={isErasing ? '#ff8d85' : '#f5ad4e'} transparent opacity={0.35} depthTest={false} />
        </mesh>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: this is no DOM element, and the arrow keys do the same. */}
        <mesh
          {...floor([board[0] / 2, 0, board[2] / 2], [board[0], board[2]])}
          visible={false}
          onPointerMove={follow}
          onClick={(event) => event.delta <= CLICK_SLACK && paint(kit, cellUnder(event), event.shiftKey)}
        >
          <planeGeometry />
        </mesh>
      </group>
    </>
  );
}
