import { useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Kit } from '#baker';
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
  const figuresText = useMemo(() => JSON.stringify(figuresOf(kit, placed)), [kit, placed]);
  const object = useMemo(() => assemble(JSON.parse(figuresText), pieces), [figuresText, pieces]);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => invalidate(), [object, invalidate]);
  return <primitive object={object} />;
}
