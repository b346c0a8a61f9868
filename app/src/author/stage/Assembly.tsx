import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import { usePieces } from '#react';
import { useProject } from '../../project/store.ts';
import { assemble, figuresOf, type Placed } from './figures.ts';

/** Draws modules in their cells. */
export function Assembly({ placed }: { placed: Placed[] }): ReactNode {
  const pieces = usePieces(useProject(({ models }) => models));
  const figuresText = useProject(({ baked }) => JSON.stringify(figuresOf(baked, placed)));
  const object = useMemo(() => assemble(JSON.parse(figuresText), pieces), [figuresText, pieces]);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    if (object) invalidate();
  }, [object, invalidate]);
  return <primitive object={object} />;
}
