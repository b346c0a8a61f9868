import { useMemo } from 'react';
import { useProject } from '../../project/store.ts';

/** What a recipe or a brush can name in the open kit. */
export function useNames(): { modules: string[]; tags: string[]; materials: string[] } {
  const prototypes = useProject(({ table }) => table.prototypes);
  return useMemo(
    () => ({
      modules: [...new Set(prototypes.map(({ module }) => module))],
      tags: [...new Set(prototypes.flatMap(({ tags = [] }) => tags.map((tag) => `#${tag}`)))].sort(),
      materials: [...new Set(prototypes.flatMap(({ corners = [] }) => corners))],
    }),
    [prototypes],
  );
}
