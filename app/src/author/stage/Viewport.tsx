import { Canvas } from '@react-three/fiber';
import { MonitorX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { EmptyState } from '../../ui/index.ts';
import { hasWebGL } from '../../ui/webgl.ts';
import { workLights } from './figures.ts';

/** A lit, see-through canvas that draws on demand. Its children aim the camera. */
export function Viewport({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const lights = useMemo(workLights, []);
  if (!hasWebGL)
    return (
      <EmptyState icon={MonitorX} title="No 3D picture">
        This browser has no WebGL 2. Editing works without it.
      </EmptyState>
    );
  return (
    <Canvas
      orthographic
      flat
      frameloop="demand"
      camera={{ manual: true }}
      role="img"
      aria-label={label}
      onCreated={({ gl, invalidate }) => gl.domElement.addEventListener('webglcontextrestored', () => invalidate())}
    >
      <primitive object={lights} />
      {children}
    </Canvas>
  );
}
