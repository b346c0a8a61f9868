import type { Kit } from '#baker';
import {
  EDGE,
  FACES,
  type Face,
  formatSocket,
  InputError,
  isSide,
  opposite,
  type Socket,
  type SocketInfo,
  type SocketKind,
  TURNS,
} from '#model';
import { mapRecipes } from './recipes.ts';
import { mapValues } from './records.ts';
import { idOf, socketOf, spotsOf } from './spots.ts';

/** A socket that has a number. */
export type Numbered = Exclude<Socket, { kind: 'edge' }>;

export const KINDS: SocketKind[] = ['symmetric', 'flippable', 'vertical'];

/** A number's socket as it is when neither flipped nor turned. */
export function plainSocket(id: number, kind: SocketKind): Numbered {
  if (kind === 'flippable') return { kind, id, flipped: false };
  return kind === 'vertical' ? { kind, id, turn: 0, mirrored: false } : { kind, id };
}

/** Every label that a number can have. */
export function labelsOfSocket(id: number, kind: SocketKind): string[] {
  if (kind === 'vertical') return TURNS.map((turn) => formatSocket({ kind, id, turn, mirrored: false }));
  if (kind === 'flippable') return [false, true].map((flipped) => formatSocket({ kind, id, flipped }));
  return [formatSocket({ kind, id })];
}

export function freeId({ sockets }: Kit): number {
  let id = 1;
  while (id in sockets) id++;
  return id;
}

/** The kit with a row for this socket's number, if it had none. */
export const withSocket = (kit: Kit, socket: Socket, name?: string): Kit =>
  socket.kind === 'edge' || socket.id in kit.sockets
    ? kit
    : describeSocket(kit, socket.id, { kind: socket.kind, name });

export const describeSocket = (kit: Kit, id: number, info: Partial<SocketInfo>): Kit => ({
  ...kit,
  sockets: { ...kit.sockets, [id]: { ...kit.sockets[id], ...info } },
});

/** Changes every use of one number: on modules, and in the borders of recipes. */
function relabel(kit: Kit, id: number, change: (socket: Numbered, face: Face) => Socket): Kit {
  const changed = (label: string, face: Face): string =>
    idOf(label) === id ? formatSocket(change(socketOf(label) as Numbered, face)) : label;
  const modules = mapValues(kit.modules, (module) => ({
    ...module,
    sockets:
      module.sockets &&
      mapValues(module.sockets, (labels, face) =>
        Array.isArray(labels) ? labels.map((label) => changed(label, face)) : changed(labels, face),
      ),
  }));
  const changedBorder = (label: string, side: Face): string | undefined => {
    const next = changed(label, opposite(side));
    return next === EDGE && label !== EDGE ? undefined : next;
  };
  return mapRecipes({ ...kit, modules }, (recipe) => ({
    ...recipe,
    border: recipe.border && mapValues(recipe.border, changedBorder),
  }));
}

/** Opposite faces get opposite hands of a socket that becomes flippable, so that unturned modules still meet. */
export function changeKind(kit: Kit, id: number, kind: SocketKind): Kit {
  if (kit.sockets[id].kind === kind) return kit;
  const onSide = kind === 'vertical' && spotsOf(kit).find(({ face, label }) => isSide(face) && idOf(label) === id);
  if (onSide)
    throw new InputError(
      `Socket ${id} is on the ${onSide.face} face of ${onSide.module}, where a vertical one may not be.`,
    );
  return relabel(describeSocket(kit, id, { kind, mirror: undefined }), id, (_, face) =>
    kind === 'flippable' ? { kind, id, flipped: FACES.indexOf(face) % 2 === 1 } : plainSocket(id, kind),
  );
}

/** The faces that had it are left with `?`. */
export const deleteSocket = (kit: Kit, id: number): Kit => ({
  ...relabel(kit, id, () => ({ kind: 'edge' })),
  sockets: mapValues(kit.sockets, (info, key) => (key === String(id) ? undefined : info)),
});

/** Puts `into` in place of `from`. `shift` flips, or turns by so many quarters, on the way. */
export function mergeSockets(kit: Kit, from: number, into: number, shift = 0): Kit {
  const alike = changeKind(kit, from, kit.sockets[into].kind);
  const merged = relabel(alike, from, (socket) => {
    if (socket.kind === 'flippable') return { ...socket, id: into, flipped: socket.flipped !== (shift % 2 !== 0) };
    return socket.kind === 'vertical'
      ? { ...socket, id: into, turn: (socket.turn + shift) & 3 }
      : { ...socket, id: into };
  });
  return deleteSocket(merged, from);
}
