import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { type Kit, pieceName } from '#baker';
import { sourcesOfKit } from '#kit';
import { usePieces } from '#react';
import { useProject } from '../../project/store.ts';
import { assemble, figuresOf, type Placed } from './figures.ts';

interface AssemblyProps {
  kit: Kit;
  placed: Placed[];
}

/** Draws modules in their cells. */
export function Assembly({ kit, placed }: AssemblyProps): ReactNode {
  const pieces = usePieces(useProject(({ models }) => models));
  // Props reach a canvas later than the store does, so `kit` may still name a piece that the models have lost.
  const packed = useProject((project) => project.packed);
  const atHand = useMemo(() => new Set(sourcesOfKit(packed).map(pieceName)), [packed]);
  const figuresText = useMemo(() => {
    const figures = figuresOf(kit, placed);
    return JSON.stringify(
      figures.map((figure) => ({ ...figure, pieces: figure.pieces.filter(({ model }) => atHand.has(model)) })),
    );
  }, [kit, placed, atHand]);
  const object = useMemo(() => assemble(JSON.parse(figuresText), pieces), [figuresText, pieces]);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate(), [object, invalidate]);
  return <primitive object={object} />;
}
