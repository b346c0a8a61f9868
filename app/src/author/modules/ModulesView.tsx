import type { ReactNode } from 'react';
import { JoinStrip } from '../fit/JoinStrip.tsx';
import { NeighbourStrip } from '../fit/NeighbourStrip.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { LivePreview } from '../preview/LivePreview.tsx';
import { useAuthoring } from '../selection.ts';
import { Gallery } from './Gallery.tsx';
import { Workbench } from './Workbench.tsx';
import './modules.css';

export default function ModulesView(): ReactNode {
  const isJoining = useAuthoring(({ tool }) => tool === 'join');
  return (
    <div className="workspace modules-view">
      <Gallery />
      <Workbench />
      <Inspector />
      {isJoining ? <JoinStrip /> : <NeighbourStrip />}
      <LivePreview />
    </div>
  );
}
