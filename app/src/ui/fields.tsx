import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { create } from 'zustand';
import { refuse } from './toasts.tsx';

/** The props of a control for one value. */
export interface Control<T> {
  /** The control's accessible name. */
  label: string;
  value: T;
  onChange(value: T): void;
}

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

/** A caption and the controls that it stands beside. */
export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <span className="muted">{label}</span>
      <div className="row">{children}</div>
    </div>
  );
}

/** How long typing must rest before a field that `entersItself` hands it over. */
const REST_MS = 700;

/** How many fields hold typing that they have not handed over. */
export const useTyping = create(() => ({ fields: 0 }));

interface TextFieldProps extends Control<string>, InputProps {
  /** For a value whose half-typed forms do no harm: it is also handed over when the typing rests. */
  entersItself?: boolean;
}

/** Hands over its text on Enter or on leaving, so that one change is one undo. `onChange` throws to refuse it. */
export function TextField({ label, value, onChange, entersItself, ...rest }: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [entered, setEntered] = useState<string>();
  const isPending = typed !== undefined && typed !== (entered ?? value);
  const enter = (onRefusal?: (error: unknown) => void): void => {
    try {
      if (isPending) onChange(typed);
      setEntered(typed);
    } catch (error) {
      onRefusal?.(error);
    }
  };
  const forget = (): void => {
    setTyped(undefined);
    setEntered(undefined);
  };
  const commit = (): void => {
    enter(refuse);
    forget();
  };
  const enterQuietly = useEffectEvent(enter);
  useEffect(() => {
    if (!isPending) return;
    const timer = entersItself ? setTimeout(() => enterQuietly(), REST_MS) : undefined;
    useTyping.setState(({ fields }) => ({ fields: fields + 1 }));
    return () => {
      clearTimeout(timer);
      useTyping.setState(({ fields }) => ({ fields: fields - 1 }));
    };
  }, [typed, isPending, entersItself]);
  return (
    <input
      className="input"
      aria-label={label}
      spellCheck={false}
      autoComplete="off"
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') currentTarget.blur();
        if (key === 'Escape') forget();
      }}
      {...rest}
    />
  );
}

interface NumberFieldProps extends Control<number | undefined> {
  onChange(value: number): void;
  min?: number;
  max?: number;
  whole?: boolean;
  /** By default, unless it is `whole`: half of a size or a count is seldom harmless. */
  entersItself?: boolean;
}

/** With no `value`, it stands for a selection that disagrees. */
export function NumberField({
  label,
  value,
  onChange,
  min = -Infinity,
  max = Infinity,
  whole,
  entersItself = !whole,
}: NumberFieldProps): ReactNode {
  const read = (text: string): void => {
    const number = text.trim() === '' ? Number.NaN : Number(text);
    if (!(whole ? Number.isInteger(number) : Number.isFinite(number)))
      throw new RangeError(`${label} takes a ${whole ? 'whole number' : 'number such as 1.5'}, not "${text}".`);
    if (number < min) throw new RangeError(`${label} must be at least ${min}.`);
    if (number > max) throw new RangeError(`${label} must be at most ${max}.`);
    onChange(number);
  };
  return (
    <TextField
      label={label}
      inputMode="decimal"
      entersItself={entersItself}
      placeholder="Mixed"
      value={String(value ?? '')}
      onChange={read}
    />
  );
}

export function SearchField({ label, value, onChange, ...rest }: Control<string> & InputProps): ReactNode {
  return (
    <div className="search grow">
      <Search aria-hidden />
      <input
        type="search"
        className="input"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}

interface SelectProps<T> extends Control<T | undefined> {
  onChange(value: T): void;
  options: readonly { value: T; label: string }[];
  /** Shown while there is no `value`. */
  placeholder?: string;
}

export function Select<T>({ label, value, options, onChange, placeholder }: SelectProps<T>): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={options.findIndex((option) => option.value === value)}
      onChange={(event) => onChange(options[Number(event.target.value)].value)}
    >
      <option value={-1} hidden>
        {placeholder}
      </option>
      {options.map((option, index) => (
        <option key={String(option.value)} value={index}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Toggle({ label, value, onChange }: Control<boolean>): ReactNode {
  return (
    <label className="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
