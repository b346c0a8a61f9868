import './endless.css';
import { type ReactNode, useReducer } from 'react';
import { Viewport } from '../world/stage/Stage.tsx';
import { useStage } from '../world/stage/store.ts';
import { Landscape } from './Landscape.tsx';
import { TravelBar } from './TravelBar.tsx';

/** The open kit's endless world, in place of the finite picture and its run. */
export function EndlessView(): ReactNode {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const isWalking = useStage((stage) => stage.isWalking);
  return (
    <>
      <Viewport>
        <Landscape key={attempt} />
      </Viewport>
      {!isWalking && <TravelBar onRetry={retry} />}
    </>
  );
}
