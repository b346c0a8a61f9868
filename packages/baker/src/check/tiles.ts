import { type Face, gridOf, parseSocket, type Table } from '#model';
import { groupBy } from '../schema/group-by.ts';

/** Which of its module's own faces a tile shows in some direction. */
export function faceOf(table: Table, tile: number, pointing: Face): Face {
  const { turns, mirrored } = table.prototypes[tile];
  return gridOf(table).ownFace(pointing, { turn: turns[0], mirrored });
}

/** The tiles of each module. */
export const tilesByModule = ({ prototypes }: Table): Map<string, number[]> =>
  groupBy(prototypes.keys(), (tile) => prototypes[tile].module);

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

export const percent = (share: number): string => `${Math.round(100 * share) || 'under 1'}%`;
