import type { ReactNode } from 'react';
import { type Area, byAxis, type ConstraintSpec, type Vec3 } from '#model';
import { Field, NumberField, Toggle, VectorField } from '../../ui/index.ts';
import { useTools } from '../edit/tools.ts';
import { NamesField, OptionalNumber, RangeField, WeightsField } from './fields.tsx';

type Region = Extract<ConstraintSpec, { type: 'region' }>;

const unlessEmpty = <T extends object>(value: T): T | undefined => (Object.keys(value).length > 0 ? value : undefined);

function NoiseFields({
  noise,
  onChange,
}: {
  noise: NonNullable<Area['noise']>;
  onChange(noise: Area['noise']): void;
}): ReactNode {
  return (
    <>
      <RangeField
        label="Noise"
        value={[noise.min ?? 0, noise.max ?? 1]}
        onChange={([min, max]) => onChange({ ...noise, min, max })}
      />
      <Field label="Scale">
        <NumberField label="Scale" min={1} value={noise.scale} onChange={(scale) => onChange({ ...noise, scale })} />
      </Field>
      <Field label="Seed">
        <OptionalNumber
          label="Noise seed"
          placeholder="0"
          value={noise.seed}
          onChange={(seed) => onChange({ ...noise, seed })}
        />
      </Field>
      <Field label="Fade">
        <OptionalNumber
          label="Fade"
          placeholder="0"
          value={noise.fade}
          onChange={(fade) => onChange({ ...noise, fade })}
        />
      </Field>
    </>
  );
}

/** What a region allows, forbids and weighs, and the bounds of its area. */
export function RegionForm({
  spec,
  size,
  set,
}: {
  spec: Region;
  size: Vec3;
  set(change: Partial<Region>): void;
}): ReactNode {
  const { box, height, radius, noise, allow = [], forbid = [], weights = {} } = spec;
  const selected = useTools((tools) => tools.box) ?? {
    at: [0, 0, 0],
    size: byAxis((axis) => (axis === 1 ? size[1] : Math.ceil(size[axis] / 2))),
  };
  const bound = <Key extends keyof Area>(label: string, key: Key, first: Area[Key]): ReactNode => (
    <Toggle
      label={label}
      value={spec[key] !== undefined}
      onChange={(isOn) => set({ [key]: isOn ? first : undefined })}
    />
  );
  return (
    <>
      <NamesField label="Only" value={allow} onChange={(names) => set({ allow: unlessEmpty(names) })} />
      <NamesField label="Never" value={forbid} onChange={(names) => set({ forbid: unlessEmpty(names) })} />
      <span className="muted">Weights</span>
      <WeightsField label="Weights" value={weights} onChange={(factors) => set({ weights: unlessEmpty(factors) })} />
      {bound('In a box', 'box', selected)}
      {box && <VectorField label="From" whole min={0} value={box.at} onChange={(at) => set({ box: { ...box, at } })} />}
      {box && (
        <VectorField label="Size" whole min={1} value={box.size} onChange={(size) => set({ box: { ...box, size } })} />
      )}
      {bound('By layer', 'height', [0, 0])}
      {height && <RangeField label="Layers" value={height} onChange={(height) => set({ height })} />}
      {bound('By distance from the middle', 'radius', [0, 0.5])}
      {radius && <RangeField label="Radius" value={radius} onChange={(radius) => set({ radius })} />}
      {bound('By noise', 'noise', { scale: 8, min: 0.55 })}
      {noise && <NoiseFields noise={noise} onChange={(noise) => set({ noise })} />}
    </>
  );
}
