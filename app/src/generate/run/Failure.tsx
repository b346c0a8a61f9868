import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import { rollSeed } from '../settings/store.ts';
import { useRun } from './store.ts';

/** Says why a run made no world, and offers what may help. */
export function Failure({ onRetry }: { onRetry(): void }): ReactNode {
  const ending = useRun((run) => run.ending);
  if (!ending || !('reason' in ending)) return null;
  return (
    <div className="toast row" data-tone="error" role="alert">
      <CircleX aria-hidden />
      <p className="grow">{ending.reason}</p>
      {ending.status === 'gave-up' && <Button onClick={rollSeed}>Try another seed</Button>}
      {ending.status === 'failed' && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}
