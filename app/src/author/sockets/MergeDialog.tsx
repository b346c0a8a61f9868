import { type ReactNode, useState } from 'react';
import { editKit } from '../../project/editing.ts';
import { useProject } from '../../project/store.ts';
import { Button, Dialog, Select, socketWords } from '../../ui/index.ts';
import { labelsOfSocket, mergeSockets } from '../edits/sockets.ts';

interface MergeDialogProps {
  id: number;
  onMerged(into: number): void;
  onClose(): void;
}

export function MergeDialog({ id, onMerged, onClose }: MergeDialogProps): ReactNode {
  const { kit } = useProject();
  const [chosen, setChosen] = useState<string>();
  const { kind, name } = kit.sockets[id];
  const [own] = labelsOfSocket(id, kind);
  // Between sockets of one kind, the hand or turn to land on is a choice too.
  const options = Object.entries(kit.sockets)
    .filter(([other]) => Number(other) !== id)
    .flatMap(([other, info]) =>
      labelsOfSocket(Number(other), info.kind)
        .slice(0, info.kind === kind ? undefined : 1)
        .map((value, shift) => ({ value, label: socketWords(value, kit.sockets), into: Number(other), shift })),
    );
  const target = options.find(({ value }) => value === chosen);
  const merge = (): void => {
    if (!target) return;
    onClose();
    if (editKit(`Merge socket ${id}`, (now) => mergeSockets(now, id, target.into, target.shift))) onMerged(target.into);
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!target} onClick={merge}>
        Merge
      </Button>
    </>
  );
  return (
    <Dialog title={`Merge ${name || `socket ${id}`}`} onClose={onClose} actions={actions}>
      <p className="muted">
        Every face that has {own} gets this label instead, and socket {id} is deleted.
      </p>
      <Select label="Merge into" placeholder="Choose a socket…" options={options} value={chosen} onChange={setChosen} />
    </Dialog>
  );
}
