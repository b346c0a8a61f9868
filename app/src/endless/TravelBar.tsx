import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Failure, Kbd, Spinner, TextField, Toolbar, useShortcuts } from '../ui/index.ts';
import { rollSeed } from '../world/settings/store.ts';
import { LeftOut } from './LeftOut.tsx';
import { goTo, useJourney } from './store.ts';

/** Says where the traveller is, takes them elsewhere, and says why a kit or recipe has no endless world. */
export function TravelBar({ onRetry }: { onRetry(): void }): ReactNode {
  const { place, status, reason } = useJourney();
  useShortcuts('Endless', [{ keys: 'N', label: 'Another seed', run: rollSeed }]);
  return (
    <div className="run-bar stack">
      {reason ? <Failure reason={reason} onRetry={onRetry} /> : <LeftOut />}
      <Toolbar>
        <Button variant="primary" icon={Dices} title="Another seed (N)" onClick={rollSeed}>
          New world
        </Button>
        <hr />
        <div className="journey row muted" data-status={status}>
          <Kbd keys="W+A+S+D" /> fly <Kbd keys="Shift" /> faster <hr /> Drag to look, scroll to climb <hr /> Over
          <TextField label="Place" title="Type X, Z to go there" value={place.join(', ')} onChange={goTo} />
          <Spinner />
        </div>
      </Toolbar>
    </div>
  );
}
