import { LevaPanel, useControls, useCreateStore } from 'leva';
import { type ReactNode, useEffect, useReducer } from 'react';
import { useProject } from '../../project/store.ts';
import { LEVA_THEME } from '../../ui/index.ts';
import { controlsFor, valuesOf } from './controls.ts';
import { useSettings } from './store.ts';
import { useIsMap } from './useIsMap.ts';

/** The leva panel. It holds nothing of its own: it shows the settings, and passes on what the user enters. */
export function SettingsPanel(): ReactNode {
  const store = useCreateStore();
  const project = useProject();
  const settings = useSettings();
  const isMap = useIsMap();
  // A value that was refused changes no setting, and must still be wiped from its field.
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const values = valuesOf(project, settings);
  const [, show] = useControls(() => controlsFor(project, values, isMap, refresh), { store }, [
    project.id,
    project.table,
    values.height,
    settings.speed,
    isMap,
  ]);
  useEffect(() => show(values.shown));

  return (
    <section className="settings" aria-label="Settings">
      <LevaPanel
        store={store}
        theme={LEVA_THEME}
        fill
        flat
        hideCopyButton
        titleBar={{ title: 'World', drag: false, filter: false }}
      />
    </section>
  );
}
