import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './Button.tsx';
import { TONE_ICONS, type Tone } from './marks.tsx';

interface Toast {
  message: string;
  tone?: Tone;
  /** A toast takes the place of the last on its topic, which by default is its message. */
  topic?: string;
  /** Whether it stays until it is dismissed; by default, only an error does. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

const MOST_SHOWN = 3;
const LIFETIME_MS = 6000;

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

const dismiss = (gone: Toast): void =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== gone) }));

export const dismissTopic = (topic: string): void =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.topic !== topic) }));

/** Shows a short message. */
export function toast(message: string, options: Omit<Toast, 'message'> = {}): void {
  const shown = { message, topic: message, ...options };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.topic !== shown.topic), shown].slice(-MOST_SHOWN),
  }));
  if (!(shown.stays ?? shown.tone === 'error')) setTimeout(() => dismiss(shown), LIFETIME_MS);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const reportError = (error: unknown): void => toast(messageOf(error), { tone: 'error' });

/** Says briefly why an edit was not made. */
export const refuse = (error: unknown): void =>
  toast(messageOf(error), { tone: 'error', topic: 'refusal', stays: false });

export const dismissRefusal = (): void => dismissTopic('refusal');

export function Toasts(): ReactNode {
  const { toasts } = useToasts();
  const stack = useRef<HTMLDivElement>(null);
  // Shown anew, it rises above any dialog that has opened since.
  useEffect(() => {
    stack.current?.hidePopover();
    if (toasts.length > 0) stack.current?.showPopover();
  }, [toasts]);
  return (
    <div ref={stack} popover="manual" className="toasts stack" aria-live="polite">
      {toasts.map((shown) => {
        const { message, tone = 'info', action } = shown;
        const Icon = TONE_ICONS[tone];
        return (
          <div key={message} className="toast row" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
            <Icon aria-hidden />
            <p className="grow">{message}</p>
            {action && (
              <Button
                onClick={() => {
                  dismiss(shown);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown)} />
          </div>
        );
      })}
    </div>
  );
}

/** Like an error's toast, but it stands where it is put, for as long as the failure does. */
export function Failure({ reason, onRetry }: { reason: string; onRetry(): void }): ReactNode {
  return (
    <div className="toast row" data-tone="error" role="alert">
      <TONE_ICONS.error aria-hidden />
      <p className="grow">{reason}</p>
      <Button onClick={onRetry}>Try again</Button>
    </div>
  );
}
