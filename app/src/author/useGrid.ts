import { type Grid, gridOf } from '#model';
import { useProject } from '../project/store.ts';

/** The grid of the open kit. */
export const useGrid = (): Grid => useProject(({ kit }) => gridOf(kit));
