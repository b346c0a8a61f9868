import type { ReactNode } from 'react';
import { reportError } from './toasts.tsx';

/** What the system's chooser is asked for. */
type Purpose = 'files' | 'folder' | 'additions' | 'world' | 'scene' | 'image';

/** Shows the system's chooser for the `FileInput` of this purpose. */
export const pickFiles = (purpose: Purpose): void => document.getElementById(`pick-${purpose}`)?.click();

/** Takes what is chosen after `pickFiles`. A failure is shown. */
export function FileInput({
  purpose,
  onChoose,
}: {
  purpose: Purpose;
  onChoose(files: File[]): Promise<void>;
}): ReactNode {
  return (
    <input
      id={`pick-${purpose}`}
      type="file"
      hidden
      {...(purpose === 'world'
        ? { accept: '.json' }
        : purpose === 'image'
          ? { accept: 'image/*' }
          : { multiple: true })}
      {...(purpose === 'folder' && { webkitdirectory: '' })}
      onChange={({ target }) => {
        if (target.files?.length) onChoose([...target.files]).catch(reportError);
        // Or choosing the same file again would be no change.
        target.value = '';
      }}
    />
  );
}
