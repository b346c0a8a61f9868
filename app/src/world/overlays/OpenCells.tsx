import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { cellCount, cellPlace, type Vec3 } from '#model';
import type { WorldObject } from '#scene';
import type { Board } from '../run/board.ts';

const vertexShader = /* glsl */ `
  uniform vec3 settled, undecided;
  uniform float cellWidth, candidates, screenHeight;
  attribute float value;
  varying vec4 vColor;
  void main() {
    float doubt = log(max(1.0, -value)) / log(max(2.0, candidates));
    gl_Position = value < 0.0 ? projectionMatrix * modelViewMatrix * vec4(position, 1.0) : vec4(2, 2, 2, 1);
    float width = mix(0.42, 0.14, doubt) * cellWidth;
    gl_PointSize = 0.5 * screenHeight * width * projectionMatrix[1][1] / gl_Position.w;
    vColor = vec4(mix(settled, undecided, doubt), mix(1.0, 0.45, doubt));
  }`;

const fragmentShader = /* glsl */ `
  varying vec4 vColor;
  void main() {
    float outward = length(gl_PointCoord - 0.5);
    // A white rim sets a blue dot off from the sea.
    vec3 color = mix(vColor.rgb, vec3(1.0), smoothstep(0.26, 0.34, outward));
    gl_FragColor = vec4(color, vColor.a * (1.0 - smoothstep(0.42, 0.5, outward)));
  }`;

function centersOf(object: WorldObject, size: Vec3): BufferAttribute {
  const centers = new Float32Array(3 * cellCount(size));
  for (let cell = 0; cell < cellCount(size); cell++)
    object.gridCenterOf(cellPlace(size, cell)).toArray(centers, 3 * cell);
  return new BufferAttribute(centers, 3);
}

/** The width of the largest ball that fits in a cell. */
const narrowestWidth = ({ grid, cellSize }: WorldObject): number =>
  2 * Math.min(...grid.faces.map((face) => new Vector3(...grid.faceCentre(face)).multiply(cellSize).length()));

/** A dot in each open cell: small and blue while anything may stand there, large and amber when little is left. */
export function OpenCells({
  board,
  object,
  layers = Infinity,
}: {
  board: Board;
  object: WorldObject;
  layers?: number;
}): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const geometry = useMemo(() => new BufferGeometry(), []);
  const uniforms = useMemo(
    () => ({
      cellWidth: { value: narrowestWidth(object) },
      settled: { value: new Color('#ff9a1f') },
      undecided: { value: new Color('#3d5fc4') },
      candidates: { value: board.table.prototypes.length },
      screenHeight: { value: 1 },
    }),
    [board, object],
  );

  useEffect(() => {
    const stop = board.follow({
      begin({ size }) {
        geometry.dispose();
        geometry.setAttribute('value', new BufferAttribute(new Float32Array(board.values.length), 1));
        geometry.setDrawRange(0, size[0] * Math.min(layers, size[1]) * size[2]);
        geometry.setAttribute('position', centersOf(object, size));
      },
      apply({ cells, values }) {
        const { value } = geometry.attributes;
        cells.forEach((cell, index) => {
          value.setX(cell, values[index]);
        });
        value.needsUpdate = true;
        invalidate();
      },
    });
    return () => {
      stop();
      geometry.dispose();
    };
  }, [board, object, geometry, layers, invalidate]);

  return (
    <points
      geometry={geometry}
      frustumCulled={false}
      onBeforeRender={(renderer) => {
        uniforms.screenHeight.value = renderer.getRenderTarget()?.height ?? 1;
      }}
    >
      <shaderMaterial args={[{ uniforms, vertexShader, fragmentShader, transparent: true, depthWrite: false }]} />
    </points>
  );
}
