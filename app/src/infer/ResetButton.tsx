import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { commit, offerUndo } from '../project/history.ts';
import { Button } from '../ui/index.ts';
import type { Review } from './review.ts';
import { keptReview, UNREVIEWED } from './store.ts';

/** Drops the user's corrections, if there are any. The kind of world stays. */
export function ResetButton({ review }: { review: Review }): ReactNode {
  const { strictness, verdicts, roles = {}, theme, as } = review;
  const reset = (): void => {
    commit('Reset the corrections', keptReview, { ...UNREVIEWED, as });
    offerUndo('Your corrections are dropped.');
  };
  const isChanged = strictness !== UNREVIEWED.strictness || theme || Object.keys({ ...verdicts, ...roles }).length > 0;
  return (
    isChanged && (
      <Button variant="ghost" icon={Undo2} onClick={reset}>
        Reset
      </Button>
    )
  );
}
