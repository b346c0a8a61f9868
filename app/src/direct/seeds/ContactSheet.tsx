import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { usePieces } from '#react';
import { WorldGenerator } from '#scene';
import { useProject } from '../../project/store.ts';
import { Button, Dialog, reportError, Spinner } from '../../ui/index.ts';
import { hasWebGL } from '../../ui/webgl.ts';
import { checkDrawable } from '../../world/settings/limits.ts';
import { changeSettings, currentRecipe, useIsMap, useSettings } from '../../world/settings/store.ts';
import { useDirecting } from '../entry.ts';
import { Portraits } from './portraits.ts';

const SEEDS = 12;

const close = (): void => useDirecting.setState({ showsSeeds: false });

function choose(seed: number): void {
  changeSettings(`Choose seed ${seed}`, { seed });
  close();
}

function Sheet({ first }: { first: number }): ReactNode {
  const table = useProject((project) => project.table);
  const pieces = usePieces(useProject((project) => project.models));
  const shownSeed = useSettings((settings) => settings.seed);
  const isMap = useIsMap();
  const sheet = useRef<HTMLDivElement>(null);
  const [statuses, setStatuses] = useState<string[]>([]);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const generator = new WorldGenerator();
    const portraits = hasWebGL ? new Portraits(table, pieces, isMap) : undefined;
    const fill = async (): Promise<void> => {
      const recipe = currentRecipe();
      checkDrawable(recipe.size);
      for (const [index, canvas] of sheet.current?.querySelectorAll('canvas').entries() ?? []) {
        const { status, world } = await generator.start(table, { ...recipe, seed: first + index }, { signal }).outcome;
        if (world) await portraits?.draw(world, canvas, signal);
        setStatuses((before) => [...before.slice(0, index), status]);
      }
    };
    fill().catch((error) => {
      if (signal.aborted) return;
      close();
      reportError(error);
    });
    return () => {
      stop.abort();
      generator.dispose();
      portraits?.dispose();
    };
  }, [table, pieces, isMap, first]);

  return (
    <div ref={sheet} className="contact-sheet" aria-busy={statuses.length < SEEDS}>
      {Array.from({ length: SEEDS }, (_, index) => first + index).map((seed, index) => (
        <button
          key={seed}
          type="button"
          className="card"
          aria-label={`Seed ${seed}`}
          aria-current={seed === shownSeed}
          onClick={() => choose(seed)}
        >
          <canvas className="thumbnail" />
          <span className="card-caption">
            {seed}
            {statuses[index] && statuses[index] !== 'solved' && ' · no world'}
          </span>
          {index === statuses.length && <Spinner label="Generating" />}
        </button>
      ))}
    </div>
  );
}

/** The worlds of twelve seeds in a row under the present recipe, to choose from. */
export function ContactSheet(): ReactNode {
  const [first, setFirst] = useState(currentRecipe().seed);
  const actions = (
    <>
      <Button icon={ChevronLeft} onClick={() => setFirst(first - SEEDS)}>
        The twelve before
      </Button>
      <Button onClick={() => setFirst(first + SEEDS)}>
        The next twelve
        <ChevronRight aria-hidden />
      </Button>
    </>
  );
  return (
    <Dialog title="Choose a seed" onClose={close} actions={actions}>
      <Sheet key={first} first={first} />
    </Dialog>
  );
}
