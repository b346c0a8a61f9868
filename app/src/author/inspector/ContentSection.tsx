import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pieceName, type Source } from '#baker';
import { editKit } from '../../project/editing.ts';
import { useProject } from '../../project/store.ts';
import { Button, capitalised, Field, IconButton, NumberField, Section, VectorField } from '../../ui/index.ts';
import { resizeModule, setModel } from '../edits/modules.ts';
import { sizeOf } from '../edits/spots.ts';
import { captionOf, PiecePicker } from '../modules/PiecePicker.tsx';
import { Thumbnail } from '../parts/Thumbnail.tsx';
import type { Selection } from '../selection.ts';
import { chosenIn } from './chosen.ts';

/** The two lists of further pieces, and the number that each of their entries has. */
const LISTS = {
  alternatives: {
    noun: 'an alternative',
    amount: 'weight',
    usual: 1,
    max: Infinity,
    meaning: 'Shown in place of the model, which has weight 1.',
  },
  props: {
    noun: 'a prop',
    amount: 'chance',
    usual: 0.5,
    max: 1,
    meaning: 'Shown as well, each with a chance from 0 to 1.',
  },
} as const;

type Entry = Source & { weight?: number; chance?: number };

function PieceList({ field, selection }: { field: keyof typeof LISTS; selection: Selection }): ReactNode {
  const { noun, amount, usual, max, meaning } = LISTS[field];
  const { module } = selection.spot;
  const [isPicking, setPicking] = useState(false);
  const entries: Entry[] = selection.kit.modules[module][field] ?? [];
  const baked = useProject((project) => project.baked.modules[module]?.[field]);
  const set = (next: Entry[]): void =>
    chosenIn(selection).change(`Set ${field}`, () => ({ [field]: next.length > 0 ? next : undefined }));
  return (
    <Section
      title={capitalised(field)}
      actions={<IconButton icon={Plus} label={`Add ${noun}`} onClick={() => setPicking(true)} />}
    >
      <p className="muted small">{meaning}</p>
      {[...entries.entries()].map(([index, entry]) => {
        const piece = pieceName(entry);
        return (
          <div key={index} className="piece-row row">
            <Thumbnail placed={baked?.some((other) => pieceName(other) === piece) ? [{ module, piece }] : []} />
            <span className="grow truncate" title={piece}>
              {captionOf(entry)}
            </span>
            <NumberField
              label={`${capitalised(amount)} of ${captionOf(entry)}`}
              min={0}
              max={max}
              value={entry[amount] ?? usual}
              onChange={(value) => set(entries.with(index, { ...entry, [amount]: value }))}
            />
            <IconButton
              icon={X}
              label={`Remove ${captionOf(entry)}`}
              onClick={() => set(entries.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {isPicking && (
        <PiecePicker
          title={`Add ${noun}`}
          onPick={({ source }) => set([...entries, { ...source, [amount]: usual }])}
          onClose={() => setPicking(false)}
        />
      )}
    </Section>
  );
}

/** One module's model, the cells that it fills, and what else is drawn with it. */
export function ContentSection(selection: Selection): ReactNode {
  const name = selection.spot.module;
  const module = selection.kit.modules[name];
  const { change } = chosenIn(selection);
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <Section title="Model">
        <Field label="Shows">
          <Button className="grow" title="Choose another model" onClick={() => setPicking(true)}>
            <span className="truncate">{captionOf(module)}</span>
          </Button>
        </Field>
        <VectorField
          label="Cells"
          whole
          min={1}
          value={sizeOf(module)}
          onChange={(size) => editKit(`Resize ${name}`, (kit) => resizeModule(kit, name, size))}
        />
        <VectorField
          label="Offset"
          value={module.offset ?? [0, 0, 0]}
          onChange={(offset) => change('Set offset', () => ({ offset: offset.some(Boolean) ? offset : undefined }))}
        />
        {isPicking && (
          <PiecePicker
            title={`Model of ${name}`}
            onPick={({ source, from }) => editKit('Set model', (kit) => setModel(kit, name, source, from?.kit))}
            onClose={() => setPicking(false)}
          />
        )}
      </Section>
      <PieceList field="alternatives" selection={selection} />
      <PieceList field="props" selection={selection} />
    </>
  );
}
