import { folder, LevaPanel, useControls, useCreateStore } from 'leva';
import { type ReactNode, useEffect, useReducer } from 'react';
import { ORDERS } from '#model';
import { defaultSize } from '#solver3d';
import { BUNDLED_KITS } from '../../project/bundled.ts';
import { openKit } from '../../project/open.ts';
import { useProject } from '../../project/store.ts';
import { LEVA_THEME } from '../../ui/index.ts';
import { formatSetting, QUALITIES, type Settings } from './params.ts';
import { choosePreset, enterSettings, recipeOf, useSettings } from './store.ts';

const SPEEDS = [2, 10, 60, 300, 2000, Infinity];
const NO_PRESET = -1;

const speedLabel = (speed: number): string => (speed === Infinity ? 'full' : `${speed} steps a second`);

const optionsOf = <T,>(values: readonly T[], label: (value: T) => string = String): Record<string, T> =>
  Object.fromEntries(values.map((value) => [label(value), value]));

/** The leva panel. It holds nothing of its own: it shows the settings, and passes on what the user enters. */
export function SettingsPanel(): ReactNode {
  const store = useCreateStore();
  const { id, name, table } = useProject();
  const settings = useSettings();
  const [, showSettingsAgain] = useReducer((count: number) => count + 1, 0);

  const presets = Object.keys(table.presets ?? {});
  const recipe = recipeOf(table, settings);
  const { size = defaultSize(table), seed = 0, order = 'entropy', groundFirst = false, ignoreWeights = false } = recipe;
  const { speed, bounds, lastCell, openCells, quality } = settings;
  const height = size[1];
  const shown = {
    ...{ kit: id, preset: presets.indexOf(settings.preset ?? ''), size: formatSetting(size), seed },
    ...{ order, groundFirst, ignoreWeights, speed, bounds, lastCell, openCells, quality },
    layers: Math.min(settings.layers ?? height, height),
  };

  const [, show] = useControls(
    () => {
      const control = <Name extends keyof typeof shown>(
        key: Name,
        label: string,
        take: (value: (typeof shown)[Name]) => void = (value) =>
          enterSettings((other) => (other === key ? formatSetting(value as Settings[keyof Settings]) : undefined)),
      ) => ({
        label,
        value: shown[key],
        onChange(
          value: (typeof shown)[Name],
          _: string,
          { fromPanel, initial }: { fromPanel: boolean; initial: boolean },
        ) {
          if (!fromPanel || initial) return;
          take(value);
          showSettingsAgain();
        },
      });
      const cutAt = (layers: number): void => useSettings.setState({ layers: layers < height ? layers : undefined });
      return {
        kit: {
          ...control('kit', 'Kit', openKit),
          options: { ...optionsOf(BUNDLED_KITS), ...(!BUNDLED_KITS.includes(id) && { [`${name} (yours)`]: id }) },
        },
        preset: {
          ...control('preset', 'Preset', (index) => choosePreset(presets[index])),
          options: optionsOf([NO_PRESET, ...presets.keys()], (index) => presets[index] ?? "the kit's own"),
          render: () => presets.length > 0,
        },
        size: control('size', 'Size'),
        seed: { ...control('seed', 'Seed'), step: 1 },
        order: { ...control('order', 'Order'), options: optionsOf(ORDERS) },
        speed: { ...control('speed', 'Speed'), options: optionsOf([...SPEEDS, speed], speedLabel) },
        layers: {
          ...control('layers', 'Layers', cutAt),
          min: 1,
          max: Math.max(2, height),
          step: 1,
          render: () => height > 1,
        },
        Solver: folder(
          {
            groundFirst: control('groundFirst', 'Ground first'),
            ignoreWeights: control('ignoreWeights', 'Ignore weights'),
          },
          { collapsed: true },
        ),
        View: folder(
          {
            bounds: control('bounds', 'Grid bounds'),
            lastCell: control('lastCell', 'Last cell'),
            openCells: control('openCells', 'Open cells'),
            quality: { ...control('quality', 'Quality'), options: optionsOf(QUALITIES) },
          },
          { collapsed: true },
        ),
      };
    },
    { store },
    [id, name, table, height, speed],
  );
  useEffect(() => show(shown));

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
