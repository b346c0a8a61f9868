import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Spinner } from './marks.tsx';

interface Titled {
  title: string;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A titled column whose body scrolls. */
export function Panel({ title, actions, className, children }: Titled): ReactNode {
  return (
    <section className={['panel', className].join(' ')} aria-label={title}>
      <header className="row">
        <h2 className="grow truncate">{title}</h2>
        {actions}
      </header>
      <div className="panel-body">{children}</div>
    </section>
  );
}

/** A titled part of a panel. */
export function Section({ title, actions, className, children }: Titled): ReactNode {
  return (
    <section className={['section stack', className].join(' ')} aria-label={title}>
      <header className="row">
        <h3 className="grow truncate">{title}</h3>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** A pill of controls that floats over a scene. An `<hr />` parts its groups. */
export function Toolbar({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={['toolbar', className].join(' ')} {...rest} />;
}

/** Says why a place is empty, and offers the way to fill it. */
export function EmptyState({ icon: Icon, title, actions, children }: Titled & { icon: LucideIcon }): ReactNode {
  return (
    <div className="empty stack">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** Fills a place while what belongs there is on its way. */
export function Loading({ children }: { children?: string }): ReactNode {
  return (
    <div className="empty stack">
      <Spinner label="Loading" />
      {children && <p className="muted">{children}</p>}
    </div>
  );
}

interface SetbackProps extends Pick<Titled, 'title' | 'actions'> {
  icon: LucideIcon;
  reason: string;
  onRetry(): void;
}

/** Stands in the place of what has failed, with the reason. */
export function Setback({ reason, onRetry, actions, ...rest }: SetbackProps): ReactNode {
  const ways = (
    <>
      <Button onClick={onRetry}>Try again</Button>
      {actions}
    </>
  );
  return (
    <EmptyState {...rest} actions={ways}>
      {reason}
    </EmptyState>
  );
}
