import { Grid2x2X } from 'lucide-react';
import type { ReactNode } from 'react';
import { showView } from '../project/navigation.ts';
import type { Answer } from '../project/useAnswer.ts';
import { Button, Loading, Setback } from '../ui/index.ts';
import { amend, keptReview } from './store.ts';

/** Stands in for a proposal that is on its way, or has failed. */
export function Unproposed({ failure, retry }: Pick<Answer<unknown>, 'failure' | 'retry'>): ReactNode {
  const hasKind = keptReview.use(({ work }) => work?.as !== undefined);
  if (!failure) return <Loading>Measuring the models…</Loading>;
  const actions = (
    <>
      {hasKind && (
        <Button onClick={() => amend('Let the kind be found', { as: undefined })}>Find the kind of world</Button>
      )}
      <Button onClick={() => showView('modules')}>Set sockets by hand</Button>
    </>
  );
  return <Setback icon={Grid2x2X} title="No kit can be proposed" reason={failure} onRetry={retry} actions={actions} />;
}
