import type { ReactNode } from 'react';
import { openFiles } from '../project/open.ts';
import { Button, Dialog } from '../ui/index.ts';
import { openAsSamples, useAmbiguous } from './openSamples.ts';

/** Asks what a dropped picture is. */
export function SheetOrSample(): ReactNode {
  const { files } = useAmbiguous();
  if (!files) return null;
  const close = (): void => useAmbiguous.setState({ files: undefined });
  const answer = (open: (files: Map<string, File>) => Promise<void>) => (): void => {
    close();
    open(files);
  };
  const actions = (
    <>
      <Button onClick={answer(openFiles)}>A sprite sheet</Button>
      <Button variant="primary" onClick={answer(openAsSamples)}>
        A sample
      </Button>
    </>
  );
  return (
    <Dialog title={`What is ${[...files.keys()][0]}?`} onClose={close} actions={actions}>
      <p>A sprite sheet is cut into tiles, which are then laid side by side where their edges match.</p>
      <p>A sample is one small picture, and Mortise makes larger pictures that look like it.</p>
    </Dialog>
  );
}
