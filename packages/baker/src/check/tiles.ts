import { type Face, opposite, ownFace, type Prototype, parseSocket, type Rules, type Table } from '#model';

/** For each face and tile, the tiles that may stand there. */
export type Neighbours = Record<Face, number[][]>;

const known = new WeakMap<Rules, Neighbours>();

/** Several checks ask, and a large kit has millions of pairs, so the answer is kept. */
export function neighboursOf(rules: Rules): Neighbours {
  const neighbours = known.get(rules) ?? bothWays(rules);
  known.set(rules, neighbours);
  return neighbours;
}

function bothWays({ weights, allowed }: Rules): Neighbours {
  const entries = Object.entries(allowed).flatMap(([face, rows]) => {
    const back = weights.map((): number[] => []);
    for (const [tile, row] of rows.entries()) for (const other of row) back[other].push(tile);
    return [
      [face, rows],
      [opposite(face as Face), back],
    ];
  });
  return Object.fromEntries(entries);
}

/** Which of its module's own faces a prototype shows in some direction. */
export const faceOf = ({ turns: [turn], mirrored }: Prototype, pointing: Face): Face =>
  ownFace(pointing, { turn, mirrored });

/** The tiles of each module. */
export function tilesByModule({ prototypes }: Table): Map<string, number[]> {
  const tiles = new Map<string, number[]>();
  for (const [tile, { module }] of prototypes.entries()) tiles.get(module)?.push(tile) ?? tiles.set(module, [tile]);
  return tiles;
}

/** A label with its socket's name, if it has one: `1s (road)`. */
export function nameLabel({ sockets }: Pick<Table, 'sockets'>, label: string): string {
  const socket = parseSocket(label);
  const name = socket && socket.kind !== 'edge' && sockets?.[socket.id]?.name;
  return name ? `${label} (${name})` : label;
}

/** `"a"`, `"a" or "b"`, `"a", "b" or 3 more`. */
export function nameModules(names: Iterable<string>, word: 'and' | 'or'): string {
  const quoted = [...new Set(names)].map((name) => `"${name}"`);
  const shown = quoted.length > 3 ? [...quoted.slice(0, 2), `${quoted.length - 2} more`] : quoted;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${word} ${shown.at(-1)}` : shown[0];
}
