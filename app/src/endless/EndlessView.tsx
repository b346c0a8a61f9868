import { Layers } from 'lucide-react';
import { EmptyState } from '../ui/index.ts';
import { endlessRefusal } from '../world/settings/limits.ts';
import { useRecipe } from '../world/settings/store.ts';
import './endless.css';
import { type ReactNode, useReducer } from 'react';
import { WorldCanvas } from '../world/stage/Stage.tsx';
import { useStage } from '../world/stage/store.ts';
import { Landscape } from './Landscape.tsx';
import { useOriginInAddress } from './store.ts';
import { TravelBar } from './TravelBar.tsx';

/** The open kit's endless world, in place of the finite picture and its run. */
export function EndlessView(): ReactNode {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const isWalking = useStage((stage) => stage.isWalking);
  const refusal = endlessRefusal(useRecipe().size[1]);
  useOriginInAddress();
  if (refusal)
    return (
      <EmptyState icon={Layers} title="Choose a lower size">
        {refusal}
      </EmptyState>
    );
  return (
    <>
      <WorldCanvas>
        <Landscape key={attempt} />
      </WorldCanvas>
      {!isWalking && <TravelBar onRetry={retry} />}
    </>
  );
}
