import { Vector3 } from 'three';
import { useProject } from '../../project/store.ts';

/** The way to a camera that looks straight down, with north at the top of its picture. */
export const ABOVE = new Vector3(0, 1, 0.001);

/** Whether the kit is made of images, which are shown from above. */
export const useIsFlat = (): boolean => useProject(({ table }) => table.tileSize !== undefined);
