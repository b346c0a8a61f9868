import type { ReactNode } from 'react';
import type { Vec3 } from '#model';
import { Field, NumberField } from './fields.tsx';

interface VectorFieldProps {
  label: string;
  value: Vec3;
  onChange(value: Vec3): void;
  min?: number;
  whole?: boolean;
}

export function VectorField({ label, value, onChange, ...limits }: VectorFieldProps): ReactNode {
  return (
    <Field label={label}>
      {['X', 'Y', 'Z'].map((letter, axis) => (
        <span key={letter} className="axis-field" data-axis={letter}>
          <NumberField
            label={`${label} ${letter}`}
            value={value[axis]}
            onChange={(number) => onChange(value.with(axis, number) as Vec3)}
            {...limits}
          />
        </span>
      ))}
    </Field>
  );
}
