import { Canvas } from '@react-three/fiber';
import { MonitorX } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { NeutralToneMapping } from 'three';
import WebGL from 'three/addons/capabilities/WebGL.js';
import { Button, EmptyState, toast } from '../../ui/index.ts';
import type { Board } from '../run/board.ts';
import { Diorama } from './Diorama.tsx';
import { useStage } from './store.ts';

/** Losing the context more often than this is no accident, and trying again by itself would only lose it again. */
const MOST_RECOVERIES = 2;

/** Apart from the canvas, which would draw again each time that it was told it had finished. */
function Frame({ children }: { children: ReactNode }): ReactNode {
  const isStill = useStage((stage) => stage.isStill);
  return (
    <div className="stage" role="img" aria-label="The world" aria-busy={!isStill}>
      {children}
    </div>
  );
}

/** A canvas for a 3D picture. A lost context is replaced by a new canvas. */
export function Viewport({ children }: { children: ReactNode }): ReactNode {
  const [hasWebGL] = useState(WebGL.isWebGL2Available);
  const [losses, setLosses] = useState(0);

  if (!hasWebGL)
    return (
      <EmptyState icon={MonitorX} title="This browser cannot draw in 3D">
        The picture needs WebGL 2. Turn on hardware acceleration in the browser's settings, or try another browser.
        Worlds can still be generated and exported.
      </EmptyState>
    );
  if (losses > MOST_RECOVERIES)
    return (
      <EmptyState
        icon={MonitorX}
        title="The graphics keep failing"
        actions={<Button onClick={() => setLosses(0)}>Draw again</Button>}
      >
        A smaller world or a lower quality may help. The world is kept, and can still be exported.
      </EmptyState>
    );

  const recover = ({ target }: Event): void => {
    // A canvas that is taken off the page gives up its context too.
    if (!(target as Node).isConnected) return;
    toast('The graphics were reset, so the picture is drawn afresh.', { tone: 'warning' });
    setLosses((count) => count + 1);
  };
  return (
    <Frame>
      <Canvas
        key={losses}
        frameloop="demand"
        shadows="percentage"
        gl={{ antialias: false, depth: false, toneMapping: NeutralToneMapping }}
        onCreated={({ gl }) => gl.domElement.addEventListener('webglcontextlost', recover)}
      >
        <Suspense>{children}</Suspense>
      </Canvas>
    </Frame>
  );
}

/** The 3D picture of a board, which keeps the world while a canvas is replaced. */
export function Stage({ board }: { board: Board }): ReactNode {
  return (
    <Viewport>
      <Diorama board={board} />
    </Viewport>
  );
}
