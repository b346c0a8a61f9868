import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import type { Board } from '../run/board.ts';

// A dot for each cell, placed by its index, so that the only data is the board's own.
const vertexShader = /* glsl */ `
  uniform vec3 size, cellSize, settled, undecided;
  uniform float candidates, screenHeight;
  attribute float value;
  varying vec4 vColor;
  void main() {
    ivec3 cells = ivec3(size);
    int row = gl_VertexID / cells.x;
    vec3 at = vec3(gl_VertexID % cells.x, row / cells.z, row % cells.z);
    float doubt = log(max(1.0, -value)) / log(max(2.0, candidates));
    gl_Position = value < 0.0 ? projectionMatrix * modelViewMatrix * vec4((at + 0.5) * cellSize, 1.0) : vec4(2, 2, 2, 1);
    float width = mix(0.42, 0.1, doubt) * min(cellSize.x, min(cellSize.y, cellSize.z));
    gl_PointSize = 0.5 * screenHeight * width * projectionMatrix[1][1] / gl_Position.w;
    vColor = vec4(mix(settled, undecided, doubt), mix(1.0, 0.45, doubt));
  }`;

const fragmentShader = /* glsl */ `
  varying vec4 vColor;
  void main() {
    gl_FragColor = vec4(vColor.rgb, vColor.a * (1.0 - smoothstep(0.38, 0.5, length(gl_PointCoord - 0.5))));
  }`;

/** A dot in each open cell: small and blue while anything may stand there, large and amber when little is left. */
export function OpenCells({
  board,
  cellSize,
  layers = Infinity,
}: {
  board: Board;
  cellSize: Vector3;
  layers?: number;
}): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const geometry = useMemo(() => new BufferGeometry(), []);
  const uniforms = useMemo(
    () => ({
      size: { value: new Vector3() },
      cellSize: { value: cellSize },
      settled: { value: new Color('#ff9a1f') },
      undecided: { value: new Color('#3d5fc4') },
      candidates: { value: board.table.prototypes.length },
      screenHeight: { value: 1 },
    }),
    [board, cellSize],
  );

  useEffect(() => {
    const stop = board.follow({
      begin({ size }) {
        geometry.dispose();
        geometry.setAttribute('value', new BufferAttribute(new Float32Array(board.values.length), 1));
        geometry.setDrawRange(0, size[0] * Math.min(layers, size[1]) * size[2]);
        uniforms.size.value.fromArray(size);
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
  }, [board, geometry, uniforms, layers, invalidate]);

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
