import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import { useRun } from './store.ts';

/** Says why a run broke off. One that ended without a world is explained in `direct/explain`. */
export function Failure({ onRetry }: { onRetry(): void }): ReactNode {
  const ending = useRun((run) => run.ending);
  if (ending?.status !== 'failed') return null;
  return (
    <div className="toast row" data-tone="error" role="alert">
      <CircleX aria-hidden />
      <p className="grow">{ending.reason}</p>
      <Button onClick={onRetry}>Try again</Button>
    </div>
  );
}
