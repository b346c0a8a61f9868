/** The side of a chunk, in cells. Three make the pitch of the solver's blocks. */
export const CHUNK = 16;

/** A place on the map, in cells to the east and south. A chunk goes by its north-western cell. */
export type Spot = [x: number, z: number];

const chunkStart = (cell: number): number => Math.floor(cell / CHUNK) * CHUNK;

export const chunkKey = ([x, z]: Spot): string => `${chunkStart(x)} ${chunkStart(z)}`;

/** From a place to the nearest point of a chunk. */
export function distanceTo(chunk: Spot, from: Spot): number {
  const gap = (axis: number): number => Math.max(0, chunk[axis] - from[axis], from[axis] - chunk[axis] - CHUNK);
  return Math.hypot(gap(0), gap(1));
}

/** The chunks that come within `radius` of a place, nearest first. */
export function chunksAround(middle: Spot, radius: number): Spot[] {
  const chunks: Spot[] = [];
  for (let z = chunkStart(middle[1] - radius); z <= middle[1] + radius; z += CHUNK)
    for (let x = chunkStart(middle[0] - radius); x <= middle[0] + radius; x += CHUNK)
      if (distanceTo([x, z], middle) <= radius) chunks.push([x, z]);
  return chunks.sort((a, b) => distanceTo(a, middle) - distanceTo(b, middle));
}
