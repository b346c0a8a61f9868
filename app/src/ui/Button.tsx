import { type LucideIcon, Trash2, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { keyNames } from './shortcuts.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  variant?: 'primary' | 'ghost' | 'danger';
  /** Makes it a switch. `mixed` is for a selection that disagrees. */
  pressed?: boolean | 'mixed';
}

export function Button({ icon: Icon, variant, pressed, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={['button', variant, className].join(' ')} aria-pressed={pressed} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A square button whose label, and shortcut if it has one, show on hover. */
export function IconButton({
  label,
  keys,
  className,
  onClick,
  ...rest
}: ButtonProps & { label: string; keys?: string }): ReactNode {
  const title = keys ? `${label} (${keyNames(keys).join('+')})` : label;
  // Once a bin or a cross has removed its row, the next row's lies under the second click of a double click.
  const removes = rest.icon === Trash2 || rest.icon === X;
  return (
    <Button
      variant="ghost"
      onClick={(event) => !(removes && event.detail > 1) && onClick?.(event)}
      className={['square', className].join(' ')}
      aria-label={label}
      title={title}
      {...rest}
    />
  );
}

interface SegmentedProps<T> {
  label: string;
  options: readonly { value: T; label: string; icon?: LucideIcon; title?: string }[];
  value: T | undefined;
  onChange(value: T): void;
}

/** One choice among a few, all in view. */
export function Segmented<T>({ label, options, value, onChange }: SegmentedProps<T>): ReactNode {
  return (
    <fieldset className="segmented" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.label}
          variant="ghost"
          className="segment"
          icon={option.icon}
          title={option.title}
          pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}
