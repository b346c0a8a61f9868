import { PackageOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { droppedFiles } from '../project/choose.ts';
import { useDropping } from '../project/drop-target.ts';
import { EmptyState, reportError } from '../ui/index.ts';
import { openChosen } from './openChosen.ts';

function takeDropped(files: Map<string, File>): Promise<void> {
  const { target } = useDropping.getState();
  return target?.accepts(files) ? target.take(files) : openChosen(files);
}

/** Opens what is dropped anywhere on the window. */
export function DropZone(): ReactNode {
  const [isOver, setOver] = useState(false);
  const { target } = useDropping();
  useEffect(() => {
    const stop = new AbortController();
    const onFiles = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, data: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event, event.dataTransfer);
        },
        stop,
      );
    onFiles('dragover', () => setOver(true));
    onFiles('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    onFiles('drop', (_, data) => {
      setOver(false);
      droppedFiles(data).then(takeDropped).catch(reportError);
    });
    return () => stop.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="drop-zone">
      <EmptyState icon={PackageOpen} title={target?.title ?? 'Drop to open as a kit'}>
        Models, a folder or zips open as a kit. A saved world opens in this kit. Nothing leaves this computer.
      </EmptyState>
    </div>
  );
}
