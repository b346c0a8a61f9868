import type { Board, Fault } from '../search/constraint.ts';

export type Gap = Fault & { label: number; reach: number };

/**
 * Where to reopen so as to join the labelled networks: for each, about the narrowest gap to another.
 * All grow outward at once, and a gap is where two meet. With `looseness`, wider gaps get their chance.
 */
export function findGaps(board: Board, labels: Int32Array, count: number, looseness: number): Gap[] {
  const queue = new Int32Array(labels.length);
  const distances = new Int32Array(labels.length);
  let end = 0;
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== 0) queue[end++] = cell;

  const narrowest = new Map<number, { cell: number; other: number; width: number }>();
  for (let next = 0; next < end; next++) {
    const cell = queue[next];
    const label = labels[cell];
    for (const face of board.faces) {
      const neighbour = board.neighbour(cell, face);
      const other = neighbour < 0 ? label : labels[neighbour];
      if (other === 0) {
        labels[neighbour] = label;
        distances[neighbour] = distances[cell] + 1;
        queue[end++] = neighbour;
      } else if (other !== label) {
        const width = distances[cell] + distances[neighbour] + board.random.fraction() * (1 + looseness);
        if (width < (narrowest.get(label)?.width ?? Infinity)) narrowest.set(label, { cell, other, width });
      }
    }
  }
  board.spend(end);

  // Two networks that chose each other need one mend between them.
  const gaps = [...narrowest].filter(([label, { other }]) => label < other || narrowest.get(other)?.other !== label);
  return gaps.map(([label, { cell }]) => ({ label, cell, reach: distances[cell] + 1, left: count - 1 }));
}
