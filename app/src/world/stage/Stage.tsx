import { type ReactNode, Suspense } from 'react';
import { NeutralToneMapping } from 'three';
import { Canvas3D } from '../../ui/Canvas3D.tsx';
import { hasWebGL } from '../../ui/webgl.ts';
import type { Board } from '../run/board.ts';
import { Diorama } from './Diorama.tsx';
import { useStage } from './store.ts';

const SPARED =
  'Worlds can still be generated and exported. To see them, turn on hardware acceleration in the browser’s settings, or try another browser.';

/** Apart from the canvas, which would draw again each time that it was told it had finished. */
function Frame({ children }: { children: ReactNode }): ReactNode {
  const isStill = useStage((stage) => stage.isStill);
  return (
    <div className="stage" aria-busy={!isStill && hasWebGL}>
      {children}
    </div>
  );
}

/** The canvas that fills the Generate view. */
export function WorldCanvas({ children }: { children: ReactNode }): ReactNode {
  return (
    <Frame>
      <Canvas3D
        label="The world"
        spared={SPARED}
        shadows="percentage"
        gl={{ antialias: false, depth: false, toneMapping: NeutralToneMapping }}
      >
        <Suspense>{children}</Suspense>
      </Canvas3D>
    </Frame>
  );
}

/** The 3D picture of a board, which keeps the world while a canvas is replaced. */
export function Stage({ board }: { board: Board }): ReactNode {
  return (
    <WorldCanvas>
      <Diorama board={board} />
    </WorldCanvas>
  );
}
