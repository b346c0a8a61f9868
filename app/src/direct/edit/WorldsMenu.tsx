import { Download, FolderOpen, History, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useSettings } from '../../generate/settings/store.ts';
import { useProject } from '../../project/store.ts';
import { IconButton, Menu, MenuItem, reportError, toast } from '../../ui/index.ts';
import { reopen } from './edited.ts';
import { openWorldFile, saveWorld } from './files.ts';
import { deleteWorld, type Kept, keepWorld, keptWorld, listWorlds } from './shelf.ts';
import { useShownWorld } from './tools.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });

async function discard({ id, kit }: Kept): Promise<void> {
  const world = await keptWorld(id);
  await deleteWorld(id);
  if (world)
    toast('The edited world is deleted.', {
      action: { label: 'Keep it', run: () => keepWorld(id, kit, world).catch(reportError) },
    });
}

/** Saves and opens world files, and lists the kit's edited worlds that this browser keeps. */
export function WorldsMenu(): ReactNode {
  const world = useShownWorld();
  const shownId = useSettings((settings) => settings.world);
  const [worlds, setWorlds] = useState<Kept[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Menu
        variant="ghost"
        icon={FolderOpen}
        label="Worlds"
        onOpen={() => listWorlds(useProject.getState().name).then(setWorlds, reportError)}
      >
        <MenuItem icon={Download} disabled={!world} onClick={() => world && saveWorld(world)}>
          Save as a file
        </MenuItem>
        <MenuItem icon={FolderOpen} onClick={() => picker.current?.click()}>
          Open a file…
        </MenuItem>
        {worlds.length > 0 && <h3>Kept in this browser</h3>}
        {worlds.map((kept) => (
          <div key={kept.id} className="row">
            <MenuItem icon={History} pressed={kept.id === shownId} onClick={() => reopen(kept.id).catch(reportError)}>
              Seed {kept.seed}, {kept.size.join('x')} <span className="muted">{WHEN.format(kept.savedAt)}</span>
            </MenuItem>
            <IconButton
              icon={Trash2}
              label="Delete"
              disabled={kept.id === shownId}
              onClick={() => discard(kept).catch(reportError)}
            />
          </div>
        ))}
      </Menu>
      <input
        ref={picker}
        id="pick-world"
        type="file"
        accept=".json"
        hidden
        onChange={({ target }) => {
          if (target.files?.length) openWorldFile(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}
