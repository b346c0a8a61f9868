import { defaultSize } from '#solver3d';
import { useProject } from '../../project/store.ts';
import { recipeOf, useSettings } from './store.ts';

/** Whether the world on show is a 2D map: one layer of a kit that is made of images. */
export function useIsMap(): boolean {
  const table = useProject((project) => project.table);
  const height = useSettings((settings) => (recipeOf(table, settings).size ?? defaultSize(table))[1]);
  return table.tileSize !== undefined && height === 1;
}
