import type { ReactNode } from 'react';
import type { SocketKind } from '#model';
import { capitalised, MenuItem } from '../../ui/index.ts';

const KIND_MEANINGS: Record<SocketKind, string> = {
  symmetric: 'meets itself',
  flippable: 'meets its mirror image',
  vertical: 'stacks in one turn only',
};

/** A menu's line for one kind of socket. */
export function KindItem({ kind, onClick }: { kind: SocketKind; onClick(): void }): ReactNode {
  return (
    <MenuItem onClick={onClick}>
      {capitalised(kind)} <span className="muted">{KIND_MEANINGS[kind]}</span>
    </MenuItem>
  );
}
