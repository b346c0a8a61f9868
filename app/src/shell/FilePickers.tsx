import type { ReactNode } from 'react';
import { addFiles } from '../project/addFiles.ts';
import { chosenFiles } from '../project/choose.ts';
import { openFiles } from '../project/open.ts';

const PICKERS = { files: openFiles, folder: openFiles, additions: addFiles };

/** Shows the system's chooser, and opens or adds what is chosen. */
export const pickFiles = (kind: keyof typeof PICKERS): void => document.getElementById(`pick-${kind}`)?.click();

export function FilePickers(): ReactNode {
  return Object.entries(PICKERS).map(([kind, take]) => (
    <input
      key={kind}
      id={`pick-${kind}`}
      type="file"
      multiple
      hidden
      {...(kind === 'folder' && { webkitdirectory: '' })}
      onChange={({ target }) => {
        if (target.files?.length) take(chosenFiles(target.files));
        // Or choosing the same file again would be no change.
        target.value = '';
      }}
    />
  ));
}
