import { Fragment, type ReactNode } from 'react';
import type { ConstraintField } from '#constraints';
import type { PathEnd, Vec3 } from '#model';
import { Field, NumberField, Segmented, Select, Toggle, VectorField } from '../../ui/index.ts';
import { EndsField } from './EndsField.tsx';
import { NameSelect, NamesField, OptionalNumber, optionsOf, RangeField, WeightsField } from './fields.tsx';
import { ImageField } from './ImageField.tsx';
import { useNames } from './names.ts';

type Values = Record<string, unknown>;

interface InputProps {
  field: ConstraintField;
  value: unknown;
  onChange(value: unknown): void;
}

/** An optional list or record that has been emptied is left out. */
const unlessEmpty = (field: ConstraintField, value: object): object | undefined =>
  field.isRequired || Object.keys(value).length > 0 ? value : undefined;

function Input({ field, value, onChange }: InputProps): ReactNode {
  const { materials } = useNames();
  const control = { label: field.label, onChange };
  const labelled = (input: ReactNode): ReactNode => <Field label={field.label}>{input}</Field>;
  const setOrDrop = (next: object): void => onChange(unlessEmpty(field, next));
  switch (field.input) {
    case 'flag':
      return <Toggle {...control} value={(value as boolean | undefined) ?? field.byDefault} />;
    case 'number':
      return labelled(
        field.isRequired ? (
          <NumberField {...control} whole={field.isWhole} min={field.least} max={field.most} value={value as number} />
        ) : (
          <OptionalNumber {...control} placeholder="not set" value={value as number | undefined} />
        ),
      );
    case 'percent':
      return labelled(
        <NumberField
          {...control}
          whole
          min={0}
          max={100}
          value={Math.round((value as number) * 100)}
          onChange={(percent) => onChange(percent / 100)}
        />,
      );
    case 'choice':
      return labelled(<Segmented {...control} options={optionsOf(field.options)} value={value as string} />);
    case 'choices':
      return field.options.map((option) => (
        <Toggle
          key={option}
          label={`${field.label} ${option}`}
          value={(value as string[]).includes(option)}
          onChange={(isOn) =>
            onChange(field.options.filter((each) => (each === option ? isOn : (value as string[]).includes(each))))
          }
        />
      ));
    case 'name':
      return labelled(<NameSelect {...control} none="nothing" value={value as string | undefined} />);
    case 'names':
      return <NamesField {...control} value={(value ?? []) as string[]} onChange={setOrDrop} />;
    case 'weights':
      return (
        <>
          <span className="muted">{field.label}</span>
          <WeightsField {...control} value={(value ?? {}) as Record<string, number>} onChange={setOrDrop} />
        </>
      );
    case 'material':
      return labelled(
        <Select {...control} placeholder={value as string} options={optionsOf(materials)} value={value as string} />,
      );
    case 'vector':
      return <VectorField {...control} whole min={0} value={value as Vec3} />;
    case 'range':
      return <RangeField {...control} value={value as [number, number]} />;
    case 'ends':
      return <EndsField {...control} value={value as PathEnd[]} />;
    case 'rows':
      return <ImageField {...control} value={value as string[]} />;
    case 'group':
      return <ConstraintForm fields={field.fields} values={value as Values} onChange={onChange} />;
  }
}

interface ConstraintFormProps {
  fields: Record<string, ConstraintField>;
  values: Values;
  /** By key, what a field starts with in place of its own initial value. */
  starts?: Values;
  onChange(values: Values): void;
}

/** The fields of a constraint of any type, as its definition lists them. An optional part has a switch that adds it. */
export function ConstraintForm({ fields, values, starts, onChange }: ConstraintFormProps): ReactNode {
  return Object.entries(fields).map(([key, field]) => {
    if (field.onlyWith && values[field.onlyWith] === undefined) return null;
    const set = (value: unknown): void => onChange({ ...values, [key]: value });
    const isSwitched = !field.isRequired && field.initial !== undefined;
    const isOn = values[key] !== undefined;
    return (
      <Fragment key={key}>
        {isSwitched && (
          <Toggle
            label={field.label}
            value={isOn}
            onChange={(on) => set(on ? (starts?.[key] ?? field.initial) : undefined)}
          />
        )}
        {(isOn || !isSwitched) && <Input field={field} value={values[key]} onChange={set} />}
      </Fragment>
    );
  });
}
