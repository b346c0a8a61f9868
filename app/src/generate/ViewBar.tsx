import { Camera, Download, Footprints, Link, Scan } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIsFlat } from '../flat/useIsFlat.ts';
import { useProject } from '../project/store.ts';
import { Button, download, IconButton, Toolbar, toast, useShortcuts } from '../ui/index.ts';
import { ExportDialog } from './export/ExportDialog.tsx';
import { useRun } from './run/store.ts';
import { useSettings } from './settings/store.ts';
import { useStage } from './stage/store.ts';

const fileStem = (): string => `${useProject.getState().name}-${useSettings.getState().seed}`;

async function savePicture(): Promise<void> {
  const picture = await useStage.getState().takePicture?.();
  if (picture) download(`${fileStem()}.png`, picture);
}

async function copyLink(): Promise<void> {
  await navigator.clipboard.writeText(location.href);
  toast('Copied. With the same kit, this link gives this world.', { tone: 'success' });
}

/** Ways to look at the world, and to take it away. */
export function ViewBar(): ReactNode {
  const world = useRun(({ ending }) => (ending?.status === 'solved' ? ending.world : undefined));
  const frameWorld = useStage((stage) => stage.frameWorld);
  const isWalking = useStage((stage) => stage.isWalking);
  const [isExporting, setExporting] = useState(false);
  const isFlat = useIsFlat();
  const canWalk = isWalking || Boolean(world && frameWorld && !isFlat);

  const toggleWalking = (): void => useStage.setState({ isWalking: canWalk && !isWalking });
  useShortcuts('Looking', [
    { keys: 'F', label: 'Frame the world', run: frameWorld },
    { keys: 'G', label: 'Walk, or stop walking', run: toggleWalking },
    { keys: 'Escape', label: 'Stop walking', run: isWalking ? toggleWalking : undefined },
    { keys: 'Mod+E', label: 'Export the world', run: () => setExporting(Boolean(world)) },
  ]);

  return (
    <Toolbar className="view-bar">
      {!isFlat && (
        <Button
          variant="ghost"
          icon={Footprints}
          title="Walk in the world (G)"
          pressed={isWalking}
          disabled={!canWalk}
          onClick={toggleWalking}
        >
          Walk
        </Button>
      )}
      <IconButton
        icon={Scan}
        label="Frame the world"
        keys="F"
        disabled={!frameWorld || isWalking}
        onClick={frameWorld}
      />
      <hr />
      <IconButton icon={Camera} label="Save a picture" disabled={!frameWorld} onClick={savePicture} />
      <IconButton icon={Link} label="Copy a link" onClick={copyLink} />
      <Button variant="ghost" icon={Download} disabled={!world} onClick={() => setExporting(true)}>
        Export
      </Button>
      {isExporting && world && <ExportDialog world={world} stem={fileStem()} onClose={() => setExporting(false)} />}
    </Toolbar>
  );
}
