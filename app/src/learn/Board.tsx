import type { ThreeEvent } from '@react-three/fiber';
import { type ReactNode, useMemo } from 'react';
import { Box3, Shape, Vector2, Vector3 } from 'three';
import type { Kit, Standing } from '#baker';
import { cellsOf } from '#kit';
import { byAxis, cellPlace, type Grid, gridOf, type Vec3 } from '#model';
import { placePart } from '../author/fit/neighbours.ts';
import { Assembly } from '../author/stage/Assembly.tsx';
import { onPlainClick } from '../author/stage/click.ts';
import type { Placed } from '../author/stage/figures.ts';
import { Orbit } from '../author/stage/Orbit.tsx';
import { boardOf, cursorOf, isIn, paint, pointAt, useBuilding, useExample } from './example.ts';

function placedOf(kit: Kit, standing: Standing): Placed {
  const [{ at, entry }] = cellsOf(kit, standing);
  return placePart(kit, entry, at, [0, 0, 0]);
}

/** The lines round the cells of one layer, as pairs of points. */
function gridLines(grid: Grid, [width, , depth]: Vec3): Float32Array {
  const floors = Array.from({ length: width * depth }, (_, cell) => grid.floorOf(cellPlace([width, 1, depth], cell)));
  return new Float32Array(
    floors.flatMap((floor) => floor.flatMap((end, at) => [...(floor.at(at - 1) as Vec3), ...end])),
  );
}

/** A cell's floor, as a shape that is to be laid flat. */
const floorShape = (grid: Grid, at: Vec3): Shape => new Shape(grid.floorOf(at).map(([x, , z]) => new Vector2(x, -z)));

/** The example in 3D, up to the cursor's layer, whose floor takes the clicks. */
export function Board({ kit }: { kit: Kit }): ReactNode {
  const [example, building] = [useExample(), useBuilding()];
  const { brush, turn, isErasing } = building;
  const cursor = cursorOf(example, building);
  const board = boardOf(example);
  const [, layer] = cursor;
  const place = (standing: Standing[]): Placed[] =>
    standing.filter((each) => each.at[1] <= layer && isIn(kit, each)).map((each) => placedOf(kit, each));
  const shown = useMemo(
    () => place(example.standing).map((each) => ({ ...each, hasNoCell: true })),
    [kit, example, layer],
  );
  const ghost = place(brush === undefined || isErasing ? [] : [{ module: brush, turn, at: cursor }]);
  const grid = gridOf(kit);
  const scale = grid.scaleOf(kit.cellSize);
  const lines = useMemo(() => gridLines(grid, board), [grid, board]);
  const { min, max } = grid.bounds([board[0], layer + 1, board[2]]);
  const cellUnder = ({ point }: ThreeEvent<MouseEvent>): Vec3 =>
    grid.cellAt(byAxis((axis) => (axis === 1 ? layer : point.getComponent(axis) / scale[axis])));
  const follow = (event: ThreeEvent<PointerEvent>): void => {
    const cell = cellUnder(event);
    if (String(cell) !== String(cursor)) pointAt(cell);
  };
  return (
    <>
      <Orbit box={new Box3(new Vector3(...min), new Vector3(...max).multiply(new Vector3(...scale)))} />
      <Assembly kit={kit} placed={shown} />
      <group position-y={0.06 * scale[1]}>
        <Assembly kit={kit} placed={ghost} />
      </group>
      <group scale={scale} position-y={layer * scale[1]}>
        <lineSegments>
          <bufferGeometry key={`${grid.name} ${board}`}>
            <bufferAttribute attach="attributes-position" args={[lines, 3]} />
          </bufferGeometry>
          <lineBasicMaterial color="#808592" />
        </lineSegments>
        <mesh rotation-x={-Math.PI / 2} renderOrder={1}>
          <shapeGeometry args={[floorShape(grid, cursor)]} />
          <meshBasicMaterial color={isErasing ? '#ff8d85' : '#f5ad4e'} transparent opacity={0.35} depthTest={false} />
        </mesh>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: this is no DOM element, and the arrow keys do the same. */}
        <mesh
          position={[max[0] / 2, 0, max[2] / 2]}
          scale={[max[0], max[2], 1]}
          rotation-x={-Math.PI / 2}
          visible={false}
          onPointerMove={follow}
          onClick={onPlainClick((event) => paint(kit, cellUnder(event), event.shiftKey))}
        >
          <planeGeometry />
        </mesh>
      </group>
    </>
  );
}
