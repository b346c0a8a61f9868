// Not in this folder's index, which the page loads before three.js.
import { Canvas, type CanvasProps } from '@react-three/fiber';
import { MonitorX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EmptyState, Setback } from './surfaces.tsx';
import { toast } from './toasts.tsx';
import { hasWebGL } from './webgl.ts';

/** Losing the context more often than this is no accident, and trying again by itself would only lose it again. */
const MOST_RECOVERIES = 2;

/** A canvas that draws on demand, and is replaced when it loses its context. `spared` says what works without it. */
export function Canvas3D({ label, spared, ...props }: CanvasProps & { label: string; spared: string }): ReactNode {
  const [losses, setLosses] = useState(0);
  if (!hasWebGL)
    return (
      <EmptyState icon={MonitorX} title="The picture needs WebGL 2">
        {spared}
      </EmptyState>
    );
  if (losses > MOST_RECOVERIES)
    return <Setback icon={MonitorX} title="The graphics keep failing" reason={spared} onRetry={() => setLosses(0)} />;

  const recover = ({ target }: Event): void => {
    // A canvas that is taken off the page gives up its context too.
    if (!(target as Node).isConnected) return;
    toast('The graphics were reset, so the picture is drawn afresh.', { tone: 'warning' });
    setLosses((count) => count + 1);
  };
  return (
    <Canvas
      key={losses}
      frameloop="demand"
      role="img"
      aria-label={label}
      onCreated={({ gl }) => gl.domElement.addEventListener('webglcontextlost', recover)}
      {...props}
    />
  );
}
