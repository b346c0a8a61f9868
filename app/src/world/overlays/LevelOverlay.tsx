import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import {
  GreaterDepth,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  Shape,
  ShapeGeometry,
  Vector2,
  type Vector3,
} from 'three';
import { Level } from '#level';
import { entryKey, type Mark, type Vec3, type World } from '#model';
import { Walker, type WorldObject } from '#scene';
import { colorOfMark, TINTS, type Tint } from './level-colors.ts';

/** In cells: how much of a floor a tint covers, and how far above it the tint floats. */
const [COVER, LIFT] = [0.84, 0.06];

/** Returns a function that gives the middle of a cell's floor. Its height is measured once for each module. */
function floorFinder(object: WorldObject): (at: Vec3) => Vector3 {
  const walker = new Walker(object);
  const rises = new Map<string, number>();
  return (at) => {
    const [center, cell] = [object.gridCenterOf(at), object.cell(at)];
    const key = cell ? entryKey({ ...cell, turn: 0 }) : '';
    const rise = rises.get(key) ?? (walker.standingPlace(at)?.y ?? center.y - object.cellSize.y / 2) - center.y;
    rises.set(key, rise);
    return center.setY(center.y + rise + LIFT * object.cellSize.y);
  };
}

/** The tints as they are seen, and more faintly where something stands before them. */
function tintMeshes(object: WorldObject, tints: Tint[], floorAt: (at: Vec3) => Vector3): InstancedMesh[] {
  const { grid, cellSize } = object;
  const outline = new Shape(grid.outline.map(([x, z]) => new Vector2(x, -z).multiplyScalar(COVER)));
  const tile = new ShapeGeometry(outline).rotateX(-Math.PI / 2);
  const place = new Object3D();
  place.scale.copy(cellSize);
  return [{ opacity: 0.85 }, { opacity: 0.3, depthFunc: GreaterDepth }].map((look) => {
    const material = new MeshBasicMaterial({ ...look, transparent: true, depthWrite: false });
    const mesh = new InstancedMesh(tile, material, tints.length);
    tints.forEach(([at, color], index) => {
      place.position.copy(floorAt(at));
      place.rotation.y = grid.angleAt(at);
      place.updateMatrix();
      mesh.setMatrixAt(index, place.matrix);
      mesh.setColorAt(index, color);
    });
    return mesh;
  });
}

const HEADS: Record<Mark['kind'], ReactNode> = {
  start: <sphereGeometry args={[0.3]} />,
  goal: <sphereGeometry args={[0.4]} />,
  lock: <boxGeometry args={[0.55, 0.55, 0.55]} />,
  key: <octahedronGeometry args={[0.4]} />,
};

/** A mark on a pole, one cell wide for each unit of its own. */
function Pin({ mark, floor, unit }: { mark: Mark; floor: Vector3; unit: number }): ReactNode {
  const color = colorOfMark(mark);
  return (
    <group position={floor} scale={unit}>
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
  const { meshes, pins } = useMemo(() => {
    const floorAt = floorFinder(object);
    const tints = TINTS[kind](new Level(object.table, world), world).filter(([at]) => at[1] < layers);
    const marks = world.marks?.filter(({ at }) => at[1] < layers) ?? [];
    return {
      meshes: tintMeshes(object, tints, floorAt),
      pins: marks.map((mark) => ({ mark, floor: floorAt(mark.at) })),
    };
  }, [object, world, kind, layers]);
  useEffect(() => {
    invalidate();
    return () => {
      for (const mesh of meshes) for (const part of [mesh, mesh.geometry, mesh.material].flat()) part.dispose();
    };
  }, [meshes, invalidate]);
  return (
    <>
      {meshes.map((mesh) => (
        <primitive key={mesh.id} object={mesh} />
      ))}
      {pins.map((pin) => (
        <Pin key={`${pin.mark.kind} ${pin.mark.id}`} {...pin} unit={object.cellSize.x} />
      ))}
    </>
  );
}
