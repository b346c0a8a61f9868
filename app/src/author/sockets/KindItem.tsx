import type { ReactNode } from 'react';
import type { SocketKind } from '#model';
import { MenuItem } from '../../ui/index.ts';
import { capitalised } from '../parts/words.ts';

export const KIND_MEANINGS: Record<SocketKind, string> = {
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
