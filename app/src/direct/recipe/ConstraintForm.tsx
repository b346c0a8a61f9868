import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { AXES, type Axis, type ConstraintSpec, type Vec3 } from '#model';
import { Button, Field, IconButton, NumberField, Segmented, Toggle, VectorField } from '../../ui/index.ts';
import { NamesField, OptionalNumber, optionsOf } from './fields.tsx';
import { RegionForm } from './RegionForm.tsx';

interface ConstraintFormProps {
  spec: ConstraintSpec;
  size: Vec3;
  onChange(spec: ConstraintSpec): void;
}

function OwnFields({ spec, size, onChange }: ConstraintFormProps): ReactNode {
  const set = (change: Partial<ConstraintSpec>): void => onChange({ ...spec, ...change } as ConstraintSpec);
  const whole = (label: string, value: number, take: (value: number) => void, max?: number): ReactNode => (
    <Field label={label}>
      <NumberField label={label} whole min={0} max={max} value={value} onChange={take} />
    </Field>
  );
  const along = (axes: readonly Axis[], value: Axis): ReactNode => (
    <Field label="Along">
      <Segmented label="Along" options={optionsOf(axes)} value={value} onChange={(axis) => set({ axis })} />
    </Field>
  );
  switch (spec.type) {
    case 'connected':
      return <Toggle label="Allow loops" value={spec.loops ?? true} onChange={(loops) => set({ loops })} />;
    case 'path':
      return (
        <>
          {[...spec.cells.entries()].map(([index, cell]) => (
            <div key={index} className="row path-cell">
              <VectorField
                label={`Cell ${index + 1}`}
                whole
                min={0}
                value={cell}
                onChange={(at) => set({ cells: spec.cells.with(index, at) })}
              />
              <IconButton
                icon={X}
                label={`Remove cell ${index + 1}`}
                disabled={spec.cells.length < 3}
                onClick={() => set({ cells: spec.cells.toSpliced(index, 1) })}
              />
            </div>
          ))}
          <Button variant="ghost" icon={Plus} onClick={() => set({ cells: [...spec.cells, ...spec.cells.slice(-1)] })}>
            Add a cell
          </Button>
        </>
      );
    case 'count':
      return (
        <Field label="Between">
          <OptionalNumber label="At least" placeholder="0" value={spec.min} onChange={(min) => set({ min })} />
          <OptionalNumber label="At most" placeholder="any" value={spec.max} onChange={(max) => set({ max })} />
        </Field>
      );
    case 'separation':
      return whole('Distance', spec.distance, (distance) => set({ distance }));
    case 'run':
      return (
        <>
          {whole('At most', spec.max, (max) => set({ max }))}
          {along(AXES, spec.axis)}
        </>
      );
    case 'symmetry':
      return along(['x', 'z'], spec.axis);
    case 'share':
      return whole('Percent', Math.round(spec.target * 100), (percent) => set({ target: percent / 100 }), 100);
    case 'wrap':
      return AXES.map((axis) => (
        <Toggle
          key={axis}
          label={`Along ${axis}`}
          value={spec.axes.includes(axis)}
          onChange={(isOn) => set({ axes: AXES.filter((each) => (each === axis ? isOn : spec.axes.includes(each))) })}
        />
      ));
    case 'region':
      return <RegionForm spec={spec} size={size} set={set} />;
  }
}

/** The fields of one constraint, of any type. */
export function ConstraintForm(props: ConstraintFormProps): ReactNode {
  const { spec, onChange } = props;
  return (
    <>
      {'modules' in spec && (
        <NamesField label="Of" value={spec.modules} onChange={(modules) => onChange({ ...spec, modules })} />
      )}
      <OwnFields {...props} />
    </>
  );
}
