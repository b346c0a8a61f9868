import { useMemo } from 'react';
import type { Kit } from '#baker';
import { gridOf } from '#model';
import { editKit } from '../../project/editing.ts';
import { refuse } from '../../ui/index.ts';
import { paintCorner } from '../edits/corners.ts';
import { type Selection, useAuthoring } from '../selection.ts';
import { materialsIn, materialsOf, spellCorners } from './materials.ts';

export const useMaterials = (kit: Kit): string[] => useMemo(() => materialsIn(kit), [kit]);

/** Whether a click paints a whole upright edge. It does, unless the user says, while no module's top differs from its bottom. */
export function paintsUpright(kit: Kit, chosen: boolean | undefined): boolean {
  const grid = gridOf(kit);
  return (
    chosen ??
    Object.values(kit.modules).every((module) => {
      const materials = materialsOf(grid, module);
      return !materials || spellCorners(grid, materials).length < materials.length;
    })
  );
}

/** Gives one corner of the chosen modules the material that is on the brush. */
export function paintChosenCorner({ kit, names }: Selection, corner: number): void {
  const { material = materialsIn(kit).at(0), isUpright } = useAuthoring.getState();
  if (material === undefined) refuse('Name a material first, such as grass.');
  else editKit(`Paint ${material}`, (now) => paintCorner(now, names, corner, material, paintsUpright(kit, isUpright)));
}
