import { type ComponentProps, type MouseEvent, type ReactNode, useState } from 'react';
import { pieceName } from '#baker';
import { ROLES, type Role } from '#kit';
import { toggled } from '../author/edits/records.ts';
import { Card } from '../author/parts/Card.tsx';
import { Cards } from '../author/parts/Cards.tsx';
import { Badge, Button, capitalised, counted, matches, Section } from '../ui/index.ts';
import type { Review } from './review.ts';
import { amend } from './store.ts';
import type { Pack } from './usePack.ts';

/** The type of what a dragged card carries: the names of the models, as JSON. */
const MODELS_TYPE = 'application/x-mortise-models';

/** Every model in the row of its role. A model is dragged to another row, or chosen and then sent there. */
export function RoleRows({ pack, review, query }: { pack: Pack; review: Review; query: string }): ReactNode {
  const [chosen, setChosen] = useState<string[]>([]);
  const [pointed, setPointed] = useState<Role>();
  const given = new Map(Object.entries(review.roles ?? {}));
  const found = pack.pack.models
    .filter(({ name, theme }) => matches(query, name, theme))
    .sort((a, b) => Number(b.used) - Number(a.used));
  const from = { kit: { ...pack.kit, modules: { model: {} } }, models: pack.models };

  const move = (names: string[], role: Role): void => {
    const what = names.length === 1 ? names[0] : counted(names.length, 'model');
    const roles = { ...review.roles, ...Object.fromEntries(names.map((name) => [name, role])) };
    amend(`Move ${what} to ${role}`, { roles });
    setChosen([]);
  };
  const pick = (name: string, { shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    const kept = shiftKey || ctrlKey || metaKey ? chosen : [];
    setChosen(toggled(kept, name, !chosen.includes(name)) ?? []);
  };
  const targetOf = (role: Role): Pick<ComponentProps<'div'>, 'onDragOver' | 'onDragLeave' | 'onDrop'> => ({
    onDragOver(event) {
      if (!event.dataTransfer.types.includes(MODELS_TYPE)) return;
      event.preventDefault();
      setPointed(role);
    },
    onDragLeave: () => setPointed(undefined),
    onDrop({ dataTransfer }) {
      setPointed(undefined);
      if (dataTransfer.types.includes(MODELS_TYPE)) move(JSON.parse(dataTransfer.getData(MODELS_TYPE)), role);
    },
  });

  return (
    <>
      <fieldset className="role-bar row wrap" aria-label="Roles">
        <p className="muted">
          {chosen.length > 0
            ? `Give ${counted(chosen.length, 'model')} the role:`
            : 'Drag a model to another role, or click it and then a role.'}
        </p>
        {ROLES.map((role) => (
          <div key={role} data-pointed={role === pointed} {...targetOf(role)}>
            <Button
              onClick={() =>
                chosen.length > 0 ? move(chosen, role) : document.getElementById(`role-${role}`)?.scrollIntoView()
              }
            >
              {capitalised(role)}
            </Button>
          </div>
        ))}
      </fieldset>
      {ROLES.map((role) => {
        const models = found.filter((model) => (given.get(model.name) ?? model.role) === role);
        if (models.length === 0) return null;
        return (
          <div key={role} id={`role-${role}`} className="role-row" data-pointed={role === pointed} {...targetOf(role)}>
            <Section title={capitalised(role)} actions={<Badge>{models.length}</Badge>}>
              <Cards items={models} keyOf={({ name }) => name}>
                {({ name, source, used }, tabIndex) => (
                  <Card
                    placed={[{ module: 'model', piece: pieceName(source), hasNoCell: true }]}
                    from={from}
                    caption={name}
                    note={!used && role !== 'unused' && 'Left out'}
                    aria-pressed={chosen.includes(name)}
                    tabIndex={tabIndex}
                    data-used={used}
                    draggable
                    onDragStart={({ dataTransfer }) =>
                      dataTransfer.setData(MODELS_TYPE, JSON.stringify(chosen.includes(name) ? chosen : [name]))
                    }
                    onClick={(event) => pick(name, event)}
                  />
                )}
              </Cards>
            </Section>
          </div>
        );
      })}
    </>
  );
}
