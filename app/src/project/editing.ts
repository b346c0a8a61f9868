import type { Kit } from '#baker';
import { dismissRefusal, refuse } from '../ui/index.ts';
import { commit } from './history.ts';
import { editedKit } from './saving.ts';
import { useProject } from './store.ts';

/** Makes one undoable edit, which is then baked and saved. If `change` throws, that is shown and the answer is false. */
export function editKit(label: string, change: (kit: Kit) => Kit): boolean {
  const { kit } = useProject.getState();
  try {
    const next = change(kit);
    dismissRefusal();
    if (JSON.stringify(next) !== JSON.stringify(kit)) commit(label, editedKit, next);
    return true;
  } catch (error) {
    refuse(error);
    return false;
  }
}

useProject.setState({ edit: editKit });
