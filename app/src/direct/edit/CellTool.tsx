import { Pin, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Choice } from '#edit';
import { cellIndex, isWithin, type PaletteEntry, type Vec3, type World } from '#model';
import { Card } from '../../author/parts/Card.tsx';
import { Cards } from '../../author/parts/Cards.tsx';
import { Button, reportError, Section, useShortcuts, VectorField } from '../../ui/index.ts';
import { paint, unpin } from './actions.ts';
import { nearestCell } from './cells.ts';
import { ask } from './editor.ts';
import { useTools } from './tools.ts';

/** What could stand in a cell; undefined until the worker has said. */
function useChoices(world: World, at: Vec3): Choice[] | undefined {
  const [answer, setAnswer] = useState<{ at: Vec3; choices?: Choice[] }>();
  useEffect(() => {
    ask(world, (editor) => editor.choicesAt(at)).then((choices) => setAnswer({ at, choices }), reportError);
  }, [world, at]);
  return answer?.at === at ? answer.choices : undefined;
}

/** One choice for each module: one that fits if there is any, and of those the nearest to its first turn. */
function byModule(choices: Choice[]): Choice[] {
  const compare = (a: Choice, b: Choice): number => +b.fits - +a.fits || +!b.mirrored - +!a.mirrored || a.turn - b.turn;
  const best = new Map<string, Choice>();
  for (const choice of choices)
    if (compare(choice, best.get(choice.module) ?? choice) <= 0) best.set(choice.module, choice);
  return [...best.values()];
}

function nextTurn(entry: PaletteEntry, choices: Choice[]): Choice | undefined {
  const isSame = ({ module, mirrored, part }: Choice): boolean =>
    module === entry.module && mirrored === entry.mirrored && `${part}` === `${entry.part}`;
  const others = choices
    .filter((choice) => isSame(choice) && choice.turn !== entry.turn)
    .sort((a, b) => a.turn - b.turn);
  return others.find(({ turn }) => turn > entry.turn) ?? others[0];
}

function PickedCell({ world, at }: { world: World; at: Vec3 }): ReactNode {
  const entry = world.palette[world.cells[cellIndex(world.size, ...at)]];
  const isPinned = world.recipe?.pins?.some((pin) => `${pin.at}` === `${at}`) ?? false;
  const choices = useChoices(world, at) ?? [];
  const turned = nextTurn(entry, choices);
  const offered = byModule(choices);

  const pin = ({ module, turn, mirrored, part }: PaletteEntry): Promise<void> =>
    paint({ module, turn, mirrored, part, cells: [at], pin: true });
  // Where the neighbours must change anyway, the solver is left to find the pose that changes the fewest.
  const choose = (choice: Choice): Promise<void> =>
    choice.fits ? pin(choice) : paint({ module: choice.module, part: choice.part, cells: [at], pin: true });
  const togglePin = (): Promise<void> => (isPinned ? unpin(at) : pin(entry));
  const turn = turned && (() => pin(turned));
  useShortcuts('The picked cell', [
    { keys: 'I', label: 'Pin or unpin', run: togglePin },
    { keys: 'T', label: 'Turn', run: turn },
  ]);

  const cards = (title: string, shown: Choice[]): ReactNode =>
    shown.length > 0 && (
      <Section title={title}>
        <Cards items={shown} keyOf={({ module }) => module}>
          {(choice, tabIndex) => {
            const { module, turn, mirrored } = choice.module === entry.module ? entry : choice;
            return (
              <Card
                tabIndex={tabIndex}
                placed={[{ module, turn, mirrored }]}
                caption={module}
                aria-current={module === entry.module}
                onClick={() => (module === entry.module ? pin(entry) : choose(choice))}
              />
            );
          }}
        </Cards>
      </Section>
    );
  return (
    <>
      <section className="section stack picked" aria-label="The picked cell">
        <p className="row">
          <strong className="grow truncate">{entry.module}</strong>
          <span className="muted">
            turn {entry.turn}
            {entry.mirrored && ', mirrored'}
          </span>
        </p>
        <VectorField
          label="Cell"
          whole
          value={at}
          onChange={(cell) => useTools.setState({ picked: nearestCell(world.size, cell) })}
        />
        <div className="row">
          <Button
            className="grow"
            icon={Pin}
            title="Keep it through edits and new seeds (I)"
            pressed={isPinned}
            onClick={togglePin}
          >
            {isPinned ? 'Unpin' : 'Pin'}
          </Button>
          <Button className="grow" icon={RotateCcw} title="Turn it, and pin it so (T)" disabled={!turn} onClick={turn}>
            Turn
          </Button>
        </div>
      </section>
      {cards(
        'Fits as it is',
        offered.filter(({ fits }) => fits),
      )}
      {cards(
        'Changes its neighbours',
        offered.filter(({ fits }) => !fits),
      )}
    </>
  );
}

/** The picked cell, and what else could stand there. */
export function CellTool({ world }: { world: World }): ReactNode {
  const picked = useTools((tools) => tools.picked);
  if (picked && isWithin(world.size, picked)) return <PickedCell world={world} at={picked} />;
  const middle: Vec3 = [world.size[0] >> 1, 0, world.size[2] >> 1];
  return (
    <div className="section stack">
      <p className="muted">Click a cell to see what could stand there, and to pin or turn it.</p>
      <Button onClick={() => useTools.setState({ picked: middle })}>Pick the middle</Button>
    </div>
  );
}
