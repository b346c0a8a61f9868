import { create } from 'zustand';
import { type Box, isWithin, type Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { useRun } from '../../world/run/store.ts';

export type Tool = 'pick' | 'brush' | 'box';

interface Tools {
  tool: Tool;
  /** The module or `#tag` on the brush. */
  paint?: string;
  /** The brush's width in cells. */
  width: number;
  pinsPaint: boolean;
  hovered?: Vec3;
  picked?: Vec3;
  box?: Box;
  /** The cells of a stroke, from when it is drawn until it is solved. */
  stroke: Vec3[];
}

export const useTools = create<Tools>(() => ({ tool: 'pick', width: 1, pinsPaint: false, stroke: [] }));

export const deselect = (): void => useTools.setState({ picked: undefined, box: undefined });

useProject.subscribe(({ opening }, before) => {
  if (opening !== before.opening) useTools.setState({ paint: undefined, picked: undefined, box: undefined });
});

useRun.subscribe(({ board }) => {
  const { picked, box } = useTools.getState();
  if ([picked, box?.at].some((at) => at && board && !isWithin(board.layout.size, at))) deselect();
});
