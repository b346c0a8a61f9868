import { parity, ROW_HEIGHT, type Tiling, type Vec2 } from './tiling.ts';

/** From the centre to a side. */
const INRADIUS = ROW_HEIGHT / 3;

const isReversed = (x: number, z: number): boolean => parity(x + z) === 1;

/** Each strip of half a cell's width is shared by two triangles, along one of its diagonals. */
function cellAt(x: number, z: number): Vec2 {
  const [strip, row] = [Math.floor(2 * x), Math.floor(z / ROW_HEIGHT)];
  const [across, down] = [2 * x - strip, z / ROW_HEIGHT - row];
  const isEastOfDiagonal = across >= (isReversed(strip, row) ? down : 1 - down);
  return [isEastOfDiagonal ? strip : strip - 1, row];
}

/**
 * Triangles that point north where `x + z` is even. The others are the same triangle half a turn round, so that any
 * module may stand in any cell, and each side touches the neighbour's side of the same name.
 */
export const triangles: Tiling = {
  name: 'triangle',
  faces: ['northeast', 'northwest', 'top', 'bottom', 'south'],
  corners: { north: [0, -2 * INRADIUS], southeast: [0.5, INRADIUS], southwest: [-0.5, INRADIUS] },
  sides: ['northeast', 'south', 'northwest'],
  opposite: { northeast: 'northeast', northwest: 'northwest', south: 'south' },
  period: [2, 2],
  columnsPerCell: 2,
  stretches: false,
  centre: (x, z) => [(x + 1) / 2, z * ROW_HEIGHT + (isReversed(x, z) ? INRADIUS : 2 * INRADIUS)],
  cellAt,
  isReversed,
  mirrorLine: ([sizeX, , sizeZ], axis) => (axis === 0 ? ((sizeX + 1) >> 1) / 2 : (sizeZ >> 1) * ROW_HEIGHT),
};
