import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { keyNames } from './shortcuts.ts';

/** Each tone has a shape as well as a colour. */
export const TONE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleX };

export type Tone = keyof typeof TONE_ICONS;

export function Badge({ tone, children, ...rest }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  const Icon = tone && TONE_ICONS[tone];
  return (
    <span className="badge" data-tone={tone} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}

export function Kbd({ keys }: { keys: string }): ReactNode {
  return (
    <span className="keys">
      {keyNames(keys).map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

export function Spinner({ label = 'Working' }: { label?: string }): ReactNode {
  return <span className="spinner" role="img" aria-label={label} />;
}
