import type { Kit } from '#baker';
import { editKit } from '../project/editing.ts';
import { showView } from '../project/navigation.ts';
import { changeSettings, UNCHOSEN, useSettings } from '../world/settings/store.ts';

/** Puts a proposed kit in place of the open one and generates with it, as one step. */
export function applyAndGenerate(label: string, kit: Kit): void {
  if (!editKit(label, () => kit)) return;
  const { world, seed, preset } = useSettings.getState();
  const hasPreset = Object.hasOwn(kit.presets ?? {}, preset ?? '');
  // An edited world would be shown in place of a run. It stays on its shelf, and its recipe with it.
  const leaving = world === undefined ? {} : { ...UNCHOSEN, seed, world: undefined };
  changeSettings(label, { ...leaving, preset: hasPreset ? preset : undefined }, { joins: true });
  showView('generate');
}
