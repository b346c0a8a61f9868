import type { Box, Vec3 } from '#model';
import { createKitStore } from '../../project/kit-store.ts';
import { useProject } from '../../project/store.ts';
import { buildingMaterials } from '../entry.ts';

export type Tool = 'build' | 'pick' | 'brush' | 'box';

interface Tools {
  tool: Tool;
  /** The module or `#tag` on the brush. */
  paint?: string;
  /** The brush's width in cells. */
  width: number;
  pinsPaint: boolean;
  /** What Build adds. With none, it removes. */
  material?: string;
  hovered?: Vec3;
  /** The corner that a click with Build would change. */
  aimed?: { point: Vec3; level: number };
  picked?: Vec3;
  box?: Box;
  /** The size of the world that those two were chosen in. */
  selectedIn?: Vec3;
  /** The cells of a stroke, from when it is drawn until it is solved. */
  stroke: Vec3[];
}

export const useTools = createKitStore<Tools>(() => {
  const [material] = buildingMaterials(useProject.getState().table);
  return { tool: material === undefined ? 'pick' : 'build', material, width: 1, pinsPaint: false, stroke: [] };
});

export const deselect = (): void => useTools.setState({ picked: undefined, box: undefined });

/** Drops the selection if it was made in a world of another size. */
export function keepSelectionFor(size: Vec3): void {
  if (`${size}` !== `${useTools.getState().selectedIn}`) deselect();
  useTools.setState({ selectedIn: size });
}
