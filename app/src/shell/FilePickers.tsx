import type { ChangeEvent, ReactNode } from 'react';
import { chosenFiles } from '../project/choose.ts';
import { openFiles } from '../project/open.ts';

/** Shows the system's chooser, and opens what is chosen. */
export const pickFiles = (kind: 'files' | 'folder'): void => document.getElementById(`pick-${kind}`)?.click();

function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
  if (target.files?.length) openFiles(Promise.resolve(chosenFiles(target.files)));
  // Or choosing the same file again would be no change.
  target.value = '';
}

export function FilePickers(): ReactNode {
  return (
    <>
      <input id="pick-files" type="file" multiple hidden onChange={onChange} />
      <input id="pick-folder" type="file" hidden onChange={onChange} {...{ webkitdirectory: '' }} />
    </>
  );
}
