import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { BufferGeometry, Float32BufferAttribute, GreaterDepth, Object3D, Quaternion, Vector3 } from 'three';
import { Level } from '#level';
import { entryKey, type Mark, type Vec3, type World } from '#model';
import { Walker, type WorldObject } from '#scene';
import { colorOfMark, TINTS, type Tint } from './level-colors.ts';
import { fanOf, ringOf } from './rings.ts';

/** In cells: how much of a floor a tint covers, and how far above it the tint floats. */
const [COVER, LIFT] = [0.84, 0.06];

/** Returns a function that gives the height of a cell's floor, in cells from its middle. Each module is measured once. */
function floorFinder(object: WorldObject): (at: Vec3) => number {
  const walker = new Walker(object);
  const heights = new Map<string, number>();
  const measure = (at: Vec3): number => {
    const feet = walker.standingPlace(at);
    return feet ? (feet.y - object.gridCenterOf(at).y) / object.cellSize.y : -0.5;
  };
  return (at) => {
    const cell = object.cell(at);
    const key = cell ? entryKey({ ...cell, turn: 0 }) : '';
    const height = heights.get(key) ?? measure(at);
    heights.set(key, height);
    return height + LIFT;
  };
}

function tintGeometry(object: WorldObject, tints: Tint[], floorOf: (at: Vec3) => number): BufferGeometry {
  const fans = tints.map(([at]) => fanOf(ringOf(object, at, floorOf(at), COVER)));
  const colors = fans.flatMap((fan, index) => fan.flatMap(() => tints[index][1].toArray()));
  return new BufferGeometry().setFromPoints(fans.flat()).setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** The tints as they are seen, and more faintly where something stands before them. */
const LOOKS = [{ opacity: 0.85 }, { opacity: 0.3, depthFunc: GreaterDepth }];

const HEADS: Record<Mark['kind'], ReactNode> = {
  start: <sphereGeometry args={[0.3]} />,
  goal: <sphereGeometry args={[0.4]} />,
  lock: <boxGeometry args={[0.55, 0.55, 0.55]} />,
  key: <octahedronGeometry args={[0.4]} />,
};

/** A mark on a pole that stands on its cell's floor. */
function Pin({ object, mark, floor }: { object: WorldObject; mark: Mark; floor: number }): ReactNode {
  const { grid, cellSize } = object;
  const [foot, above] = [floor, floor + 1].map((y) =>
    new Vector3(...grid.pointIn(mark.at, [0, y, 0])).multiply(cellSize),
  );
  const upright = new Quaternion().setFromUnitVectors(Object3D.DEFAULT_UP, above.sub(foot).normalize());
  const color = colorOfMark(mark);
  return (
    <group position={foot} quaternion={upright} scale={cellSize.x}>
      <mesh position-y={0.75}>
        <cylinderGeometry args={[0.04, 0.04, 1.5]} />
        <meshBasicMaterial color={color} />
      </mesh>
      <mesh position-y={1.7}>
        {HEADS[mark.kind]}
        <meshLambertMaterial color={color} emissive={color} emissiveIntensity={0.3} />
      </mesh>
    </group>
  );
}

interface LevelOverlayProps {
  object: WorldObject;
  world: World;
  kind: keyof typeof TINTS;
  layers?: number;
}

/** Lays distances, rooms or the quest's route over the floors of a world, and puts a pin on each mark of its quest. */
export function LevelOverlay({ object, world, kind, layers = Infinity }: LevelOverlayProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const { geometry, pins } = useMemo(() => {
    const floorOf = floorFinder(object);
    const tints = TINTS[kind](new Level(object.table, world), world, object.grid).filter(([at]) => at[1] < layers);
    const marks = world.marks?.filter(({ at }) => at[1] < layers) ?? [];
    return {
      geometry: tintGeometry(object, tints, floorOf),
      pins: marks.map((mark) => ({ mark, floor: floorOf(mark.at) })),
    };
  }, [object, world, kind, layers]);
  useEffect(() => {
    invalidate();
    return () => geometry.dispose();
  }, [geometry, invalidate]);
  return (
    <>
      {LOOKS.map((look) => (
        <mesh key={look.opacity} geometry={geometry}>
          <meshBasicMaterial {...look} vertexColors transparent depthWrite={false} />
        </mesh>
      ))}
      {pins.map((pin) => (
        <Pin key={`${pin.mark.kind} ${pin.mark.id}`} object={object} {...pin} />
      ))}
    </>
  );
}
