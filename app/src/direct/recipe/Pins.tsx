import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cellIndex, gridOf, isWithin, type Pin, type SettledRecipe, type Vec3 } from '#model';
import { useProject } from '../../project/store.ts';
import { Button, Field, Section, Segmented, Toggle, VectorField } from '../../ui/index.ts';
import { nearestCell } from '../edit/cells.ts';
import { worldOnShow } from '../edit/edited.ts';
import { useTools } from '../edit/tools.ts';
import { amend } from './current.ts';
import { Entry } from './Entry.tsx';
import { NameSelect } from './fields.tsx';
import { useNames } from './names.ts';

function PinForm({ pin, size, onChange }: { pin: Pin; size: Vec3; onChange(pin: Pin): void }): ReactNode {
  const { turns } = useProject(({ table }) => gridOf(table));
  const options = [undefined, ...turns].map((value) => ({ value, label: String(value ?? 'any') }));
  return (
    <>
      <Field label="Module">
        <NameSelect
          label="Module"
          value={pin.module}
          onChange={(module) => module && onChange({ at: pin.at, module })}
        />
      </Field>
      <VectorField
        label="Cell"
        whole
        value={pin.at}
        onChange={(at) => onChange({ ...pin, at: nearestCell(size, at) })}
      />
      <Field label="Turn">
        <Segmented label="Turn" options={options} value={pin.turn} onChange={(turn) => onChange({ ...pin, turn })} />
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
    amend({ pins: next }, 'Change the pins');
    setOpen(opened);
  };
  // A new pin starts as what stands in its cell, which is known to be possible.
  const add = (): void => {
    const at = nearestCell(size, useTools.getState().picked ?? [size[0] / 2, 0, size[2] / 2]);
    const world = worldOnShow();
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
            summary={`${pin.module} at ${pin.at.join(', ')}${isWithin(size, pin.at) ? '' : ', outside the map'}`}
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
