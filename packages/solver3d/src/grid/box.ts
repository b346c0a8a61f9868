import { MAP_SIDES } from './faces.ts';
import type { Tiling } from './tiling.ts';

export const boxes: Tiling = {
  name: 'box',
  faces: [...MAP_SIDES],
  corners: { northwest: [-0.5, -0.5], northeast: [0.5, -0.5], southeast: [0.5, 0.5], southwest: [-0.5, 0.5] },
  sides: ['north', 'east', 'south', 'west'],
  opposite: { east: 'west', west: 'east', south: 'north', north: 'south' },
  period: [1, 1],
  columnsPerCell: 1,
  stretches: true,
  centre: (x, z) => [x + 0.5, z + 0.5],
  cellAt: (x, z) => [Math.floor(x), Math.floor(z)],
  isReversed: () => false,
  mirrorLine: (size, axis) => size[axis] / 2,
};
