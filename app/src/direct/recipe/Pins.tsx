import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cellIndex, type Pin, type SettledRecipe, type Vec3 } from '#model';
import { Button, Field, Section, Segmented, Toggle, VectorField } from '../../ui/index.ts';
import { nearestCell } from '../edit/cells.ts';
import { onShow } from '../edit/edited.ts';
import { useTools } from '../edit/tools.ts';
import { amend } from './current.ts';
import { Entry } from './Entry.tsx';
import { NameSelect } from './fields.tsx';
import { useNames } from './names.ts';

const TURNS = [undefined, 0, 1, 2, 3].map((value) => ({ value, label: String(value ?? 'any') }));

function PinForm({ pin, size, onChange }: { pin: Pin; size: Vec3; onChange(pin: Pin): void }): ReactNode {
  return (
    <>
      <Field label="Module">
        <NameSelect label="Module" value={pin.module} onChange={(module) => onChange({ at: pin.at, module })} />
      </Field>
      <VectorField
        label="Cell"
        whole
        value={pin.at}
        onChange={(at) => onChange({ ...pin, at: nearestCell(size, at) })}
      />
      <Field label="Turn">
        <Segmented label="Turn" options={TURNS} value={pin.turn} onChange={(turn) => onChange({ ...pin, turn })} />
      </Field>
      <Toggle
        label="Mirrored"
        value={pin.mirrored ?? false}
        onChange={(isOn) => onChange({ ...pin, mirrored: isOn || undefined })}
      />
    </>
  );
}

export function Pins({ recipe: { size, pins = [] } }: { recipe: SettledRecipe }): ReactNode {
  const [open, setOpen] = useState<number>();
  const { modules } = useNames();
  const change = (next: Pin[], opened?: number): void => {
    amend({ pins: next });
    setOpen(opened);
  };
  // A new pin starts as what stands in its cell, which is known to be possible.
  const add = (): void => {
    const at = nearestCell(size, useTools.getState().picked ?? [size[0] / 2, 0, size[2] / 2]);
    const { world } = onShow();
    const { module = modules[0], part } = world?.palette[world.cells[cellIndex(size, ...at)]] ?? {};
    change([...pins, { at, module, part }], pins.length);
  };
  const adder = (
    <Button variant="ghost" icon={Plus} aria-label="Add a pin" onClick={add}>
      Add
    </Button>
  );
  return (
    <Section title="Pins" actions={adder}>
      {pins.length === 0 && <p className="muted">None. Cells can be pinned in Edit too.</p>}
      <ul>
        {[...pins.entries()].map(([index, pin]) => (
          <Entry
            key={index}
            summary={`${pin.module} at ${pin.at.join(', ')}`}
            isOpen={index === open}
            onToggle={() => setOpen(index === open ? undefined : index)}
            onRemove={() => change(pins.toSpliced(index, 1))}
          >
            <PinForm pin={pin} size={size} onChange={(next) => change(pins.with(index, next), index)} />
          </Entry>
        ))}
      </ul>
      {pins.length > 1 && (
        <Button variant="ghost" onClick={() => change([])}>
          Remove all {pins.length} pins
        </Button>
      )}
    </Section>
  );
}
