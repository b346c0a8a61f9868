import type { ReactNode } from 'react';
import type { KitModule } from '#baker';
import { InputError, TURNS } from '#model';
import { Button, degrees, Field, Section } from '../../ui/index.ts';
import type { Selection } from '../selection.ts';
import { chosenIn } from './chosen.ts';

function withTurn({ turns = TURNS }: KitModule, turn: number, on: boolean): Partial<KitModule> {
  const next = TURNS.filter((each) => (each === turn ? on : turns.includes(each)));
  if (next.length === 0) throw new InputError('A module needs at least one turn to stand in.');
  return { turns: next.length < TURNS.length ? next : undefined };
}

/** The ways that the chosen modules may stand. */
export function PoseSection(selection: Selection): ReactNode {
  const { switchOf } = chosenIn(selection);
  return (
    <Section title="Variants">
      <Field label="Turns">
        <fieldset className="switches" aria-label="Turns">
          {TURNS.map((turn) => (
            <Button
              key={turn}
              {...switchOf(
                'Set turns',
                ({ turns = TURNS }) => turns.includes(turn),
                (module, on) => withTurn(module, turn, on),
              )}
            >
              {degrees(turn)}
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
