import type { WalkGraph } from './walk-graph.ts';

/**
 * The cells without which their network falls apart: its articulation points, by Hopcroft and Tarjan's depth-first
 * search. It keeps its own stack, since a maze is deeper than the engine's.
 */
export function findChokePoints(graph: WalkGraph): number[] {
  const { cellCount } = graph.lattice;
  /** By cell, when the search found it, and the earliest cell that can be reached from below it. */
  const found = new Int32Array(cellCount);
  const earliest = new Int32Array(cellCount);
  /** By cell, the branches below it that hang on it alone. */
  const branches = new Uint8Array(cellCount);
  const points: number[] = [];
  let clock = 0;
  const enter = (cell: number): { cell: number; onward: number[] } => {
    found[cell] = earliest[cell] = ++clock;
    return { cell, onward: graph.neighbours(cell) };
  };
  for (let root = 0; root < cellCount; root++) {
    if (found[root] > 0 || graph.facesAt(root) === 0) continue;
    for (const stack = [enter(root)]; stack.length > 0; ) {
      const { cell, onward } = stack[stack.length - 1];
      const next = onward.pop();
      if (next !== undefined) {
        if (found[next] > 0) earliest[cell] = Math.min(earliest[cell], found[next]);
        else stack.push(enter(next));
        continue;
      }
      stack.pop();
      // The root has nothing above it, so it takes two branches to make it a choke point.
      if (branches[cell] > +(cell === root)) points.push(cell);
      const parent = stack.at(-1)?.cell;
      if (parent === undefined) continue;
      earliest[parent] = Math.min(earliest[parent], earliest[cell]);
      if (earliest[cell] >= found[parent]) branches[parent]++;
    }
  }
  return points.sort((a, b) => a - b);
}
