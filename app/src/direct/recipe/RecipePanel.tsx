import { Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Face, opposite, type Recipe, SIDES } from '#model';
import { useProject } from '../../project/store.ts';
import { Field, IconButton, Panel, Section, Select, socketWords, toast } from '../../ui/index.ts';
import { useRecipe, useSettings } from '../../world/settings/store.ts';
import { togglePanel } from '../entry.ts';
import { Constraints } from './Constraints.tsx';
import { amend } from './current.ts';
import { WeightsField } from './fields.tsx';
import { Pins } from './Pins.tsx';
import { SaveMenu } from './SaveMenu.tsx';

/** The socket outside one side: any that a module could show from there. */
function BorderField({ face, border }: { face: Face; border: Recipe['border'] }): ReactNode {
  const { prototypes, sockets } = useProject(({ table }) => table);
  const labels = [...new Set(prototypes.flatMap((prototype) => prototype.sockets?.[opposite(face)] ?? []))];
  if (labels.length === 0 && border?.[face] === undefined) return null;
  const options = labels
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((value) => ({ value, label: socketWords(value, sockets) }));
  return (
    <Field label={face}>
      <Select
        label={`The ${face} border`}
        placeholder={border?.[face]}
        options={[{ value: undefined, label: 'anything' }, ...options]}
        value={border?.[face]}
        onChange={(label) => amend({ border: { ...border, [face]: label } })}
      />
    </Field>
  );
}

function revert(): void {
  const { recipe } = useSettings.getState();
  useSettings.setState({ recipe: undefined });
  toast("The recipe is the kit's again.", {
    action: { label: 'Bring mine back', run: () => useSettings.setState({ recipe }) },
  });
}

/** What the world must be like. Each change starts a run, and stands in the address. */
export function RecipePanel(): ReactNode {
  const recipe = useRecipe();
  const isChanged = useSettings((settings) => settings.recipe !== undefined);
  const actions = (
    <>
      {isChanged && <IconButton icon={Undo2} label="Back to the kit's recipe" onClick={revert} />}
      <SaveMenu recipe={recipe} />
      <IconButton icon={X} label="Close the recipe" onClick={() => togglePanel('recipe')} />
    </>
  );
  return (
    <Panel title="Recipe" className="director" actions={actions}>
      <Constraints recipe={recipe} />
      <Pins recipe={recipe} />
      <Section title="Weights">
        <WeightsField
          label="Weigh a module or tag"
          value={recipe.weights ?? {}}
          onChange={(weights) => amend({ weights })}
        />
      </Section>
      <Section title="Borders" className="borders">
        {[...SIDES, 'top' as const, 'bottom' as const].map((face) => (
          <BorderField key={face} face={face} border={recipe.border} />
        ))}
      </Section>
    </Panel>
  );
}
