import { type Box, materialsOf, type Table, type Vec3 } from '#model';
import { createKitStore } from '../../project/kit-store.ts';
import { useProject } from '../../project/store.ts';
import { readParam } from '../../project/url.ts';

export type Tool = 'build' | 'pick' | 'brush' | 'box';

interface Tools {
  tool: Tool;
  /** The module or `#tag` on the brush. */
  paint?: string;
  /** The brush's width in cells. */
  width: number;
  pinsPaint: boolean;
  /** What Build adds, unless it is set to remove. A kit without corners has none. */
  material?: string;
  isRemoving: boolean;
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

/** What blocks can be built of, in a kit with corners. */
export function buildingMaterials(table: Table): string[] {
  const { names, empty } = materialsOf(table);
  return names.filter((name) => !empty.includes(name));
}

export const useTools = createKitStore<Tools>(() => {
  const [material] = buildingMaterials(useProject.getState().table);
  const tool = material !== undefined && readParam('build') !== undefined ? 'build' : 'pick';
  return { tool, material, isRemoving: false, width: 1, pinsPaint: false, stroke: [] };
});

export const deselect = (): void => useTools.setState({ picked: undefined, box: undefined });

/** Drops the selection if it was made in a world of another size. */
export function keepSelectionFor(size: Vec3): void {
  if (`${size}` !== `${useTools.getState().selectedIn}`) deselect();
  useTools.setState({ selectedIn: size });
}
