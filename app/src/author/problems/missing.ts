import { useMemo } from 'react';
import { pieceName } from '#baker';
import { sourcesOfKit } from '#kit';
import { type OpenKit, useProject } from '../../project/store.ts';

export type Missing = NonNullable<OpenKit['missing']>[number];

/** The models that the kit still names, and whose files are gone or cannot be read. */
export function useMissing(): Missing[] {
  const kit = useProject((project) => project.kit);
  const missing = useProject((project) => project.missing);
  return useMemo(() => {
    if (!missing?.length) return [];
    const named = new Set(sourcesOfKit(kit).map(pieceName));
    return missing.filter((each) => named.has(pieceName(each)));
  }, [kit, missing]);
}
