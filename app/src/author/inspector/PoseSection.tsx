import type { ReactNode } from 'react';
import type { KitModule } from '#baker';
import { type Grid, gridOf, InputError } from '#model';
import { Button, degrees, Field, Section } from '../../ui/index.ts';
import type { Selection } from '../selection.ts';
import { chosenIn } from './chosen.ts';

function withTurn(grid: Grid, { turns }: KitModule, turn: number, on: boolean): Partial<KitModule> {
  const next = grid.turns.filter((each) => (each === turn ? on : (turns?.includes(each) ?? true)));
  if (next.length === 0) throw new InputError('A module needs at least one turn to stand in.');
  return { turns: next.length < grid.turns.length ? next : undefined };
}

/** The ways that the chosen modules may stand. */
export function PoseSection(selection: Selection): ReactNode {
  const grid = gridOf(selection.kit);
  const { switchOf } = chosenIn(selection);
  return (
    <Section title="Variants">
      <Field label="Turns">
        <fieldset className="switches" aria-label="Turns">
          {grid.turns.map((turn) => (
            <Button
              key={turn}
              {...switchOf(
                'Set turns',
                ({ turns }) => turns?.includes(turn) ?? true,
                (module, on) => withTurn(grid, module, turn, on),
              )}
            >
              {degrees(turn, grid)}
            </Button>
          ))}
        </fieldset>
      </Field>
      <Field label="Mirror">
        <div className="switches">
          <Button
            {...switchOf(
              'Set mirror',
              ({ mirror }) => Boolean(mirror),
              (_, on) => ({ mirror: on || undefined }),
            )}
          >
            Bake the mirror image too
          </Button>
        </div>
      </Field>
    </Section>
  );
}
