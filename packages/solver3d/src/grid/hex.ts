import { parity, ROW_HEIGHT, type Tiling, type Vec2 } from './tiling.ts';

/** From the centre to a corner. */
const RADIUS = (2 * ROW_HEIGHT) / 3;

const centre = (x: number, z: number): Vec2 => [x + 0.5 + parity(z) / 2, RADIUS + z * ROW_HEIGHT];

/** A point lies in the hexagon with the nearest centre, which is in the row before it or the row after. */
function cellAt(x: number, z: number): Vec2 {
  const row = Math.floor((z - RADIUS) / ROW_HEIGHT);
  const [before, after] = [row, row + 1].map((each): Vec2 => [Math.floor(x - parity(each) / 2), each]);
  const squaredDistance = (cell: Vec2): number => {
    const [centreX, centreZ] = centre(...cell);
    return (x - centreX) ** 2 + (z - centreZ) ** 2;
  };
  return squaredDistance(before) <= squaredDistance(after) ? before : after;
}

/** Hexagons that point north. Odd rows lie half a cell further east. */
export const hexagons: Tiling = {
  name: 'hex',
  faces: ['east', 'west', 'top', 'bottom', 'southeast', 'northwest', 'southwest', 'northeast'],
  corners: {
    north: [0, -RADIUS],
    northeast: [0.5, -RADIUS / 2],
    southeast: [0.5, RADIUS / 2],
    south: [0, RADIUS],
    southwest: [-0.5, RADIUS / 2],
    northwest: [-0.5, -RADIUS / 2],
  },
  sides: ['northeast', 'east', 'southeast', 'southwest', 'west', 'northwest'],
  opposite: {
    east: 'west',
    west: 'east',
    southeast: 'northwest',
    northwest: 'southeast',
    southwest: 'northeast',
    northeast: 'southwest',
  },
  period: [1, 2],
  columnsPerCell: 1,
  stretches: false,
  centre,
  cellAt,
  isReversed: () => false,
  mirrorLine: ([sizeX, , sizeZ], axis) => (axis === 0 ? sizeX / 2 : centre(0, (sizeZ - 1) >> 1)[1]),
};
