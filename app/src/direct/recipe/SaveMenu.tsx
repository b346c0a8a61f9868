import { Save } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Recipe } from '#model';
import { rebake } from '../../project/baking.ts';
import { editKit } from '../../project/editing.ts';
import { useProject } from '../../project/store.ts';
import { Button, Dialog, download, Menu, MenuItem, toast } from '../../ui/index.ts';
import { changeSettings, useSettings } from '../../world/settings/store.ts';

/** Makes a recipe the kit's own or, with a name, one of its presets. The address then needs only that name. */
async function saveInKit(recipe: Recipe, preset?: string): Promise<void> {
  const place = preset === undefined ? "the kit's recipe" : `the preset "${preset}"`;
  const label = `Save ${place}`;
  editKit(label, (kit) =>
    preset === undefined ? { ...kit, recipe } : { ...kit, presets: { ...kit.presets, [preset]: recipe } },
  );
  await rebake();
  if (!useProject.getState().bakeError) changeSettings(label, { preset, recipe: undefined }, { joins: true });
  toast(`Saved as ${place}.`, { tone: 'success' });
}

function PresetDialog({ recipe, onClose }: { recipe: Recipe; onClose(): void }): ReactNode {
  const [typed, setTyped] = useState(useSettings.getState().preset ?? '');
  const name = typed.trim();
  const isTaken = useProject(({ kit }) => Object.hasOwn(kit.presets ?? {}, name));
  const save = (): void => {
    if (name === '') return;
    saveInKit(recipe, name);
    onClose();
  };
  const action = (
    <Button variant="primary" disabled={name === ''} onClick={save}>
      {isTaken ? 'Replace the preset' : 'Save the preset'}
    </Button>
  );
  return (
    <Dialog title="Save as a preset" onClose={onClose} actions={action}>
      <input
        className="input"
        aria-label="Name"
        placeholder="Name"
        ref={(input) => input?.setAttribute('autofocus', '')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && save()}
      />
    </Dialog>
  );
}

export function SaveMenu({ recipe }: { recipe: Recipe }): ReactNode {
  const [isNaming, setNaming] = useState(false);
  const saveFile = (): void => download(`${useProject.getState().name}.recipe.json`, JSON.stringify(recipe, null, 2));
  return (
    <>
      <Menu variant="ghost" icon={Save} label="Save">
        <MenuItem onClick={() => saveInKit(recipe)}>As the kit's recipe</MenuItem>
        <MenuItem onClick={() => setNaming(true)}>As a preset…</MenuItem>
        <MenuItem onClick={saveFile}>As a file, for the command line</MenuItem>
      </Menu>
      {isNaming && <PresetDialog recipe={recipe} onClose={() => setNaming(false)} />}
    </>
  );
}
