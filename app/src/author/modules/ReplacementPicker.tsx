import type { ReactNode } from 'react';
import type { Source } from '#baker';
import { editKit } from '../../project/editing.ts';
import { replaceSource } from '../edits/pieces.ts';
import { captionOf, PiecePicker } from './PiecePicker.tsx';

/** Puts another model wherever the kit names one that is gone. */
export default function ReplacementPicker({ gone, onClose }: { gone: Source; onClose(): void }): ReactNode {
  const caption = captionOf(gone);
  return (
    <PiecePicker
      title={`In place of ${caption}`}
      onPick={({ source, from }) => editKit(`Replace ${caption}`, (kit) => replaceSource(kit, gone, source, from?.kit))}
      onClose={onClose}
    />
  );
}
