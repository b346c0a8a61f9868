import type { ReactNode } from 'react';
import { type Face, isSide, SIDES } from '#model';
import { editKit } from '../../project/editing.ts';
import { Button, capitalised, Section, Select } from '../../ui/index.ts';
import { setLabel } from '../edits/labels.ts';
import { labelsOn, partAt, sizeOf } from '../edits/spots.ts';
import { chosenSpots } from '../modules/actions.ts';
import { SocketSummary } from '../parts/SocketChip.tsx';
import { chooseFace, type Selection } from '../selection.ts';
import { SocketPicker } from './SocketPicker.tsx';

/** Opposite faces stand one above the other. */
const GRID: Face[] = ['north', 'east', 'top', 'south', 'west', 'bottom'];
const WHOLE_FACE = -1;

/** The six faces, and the sockets that the chosen one can take. */
export function FaceSection(selection: Selection): ReactNode {
  const { kit, names, spot } = selection;
  const labelsOf = (face: Face): string[] => names.flatMap((name) => labelsOn(kit.modules[name], face));
  const cells = labelsOf(spot.face);
  const labels = cells.filter((_, cell) => cell === (spot.cell ?? cell));
  const value = labels.every((label) => label === labels[0]) ? labels[0] : undefined;
  const set = (faces: readonly Face[], cell: number | undefined, label: string, name?: string): void => {
    editKit(`Set ${faces.join(', ')} to ${label}`, (now) =>
      setLabel(now, chosenSpots(selection, faces, cell), label, name),
    );
  };
  const actions = isSide(spot.face) && value !== undefined && (
    <Button
      variant="ghost"
      className="small"
      title={`Give all four sides ${value}`}
      onClick={() => set(SIDES, undefined, value)}
    >
      Copy to all sides
    </Button>
  );
  const size = sizeOf(kit.modules[spot.module]);
  return (
    <Section title="Sockets" actions={actions}>
      <div className="face-grid">
        {GRID.map((face) => (
          <Button key={face} pressed={face === spot.face} onClick={() => chooseFace(face)}>
            <span>{capitalised(face)} </span>
            <SocketSummary labels={labelsOf(face)} face={face} brief />
          </Button>
        ))}
      </div>
      {names.length === 1 && cells.length > 1 && (
        <Select
          label="Cell of the face"
          value={spot.cell ?? WHOLE_FACE}
          onChange={(cell) => chooseFace(spot.face, cell === WHOLE_FACE ? undefined : cell)}
          options={[
            { value: WHOLE_FACE, label: `The whole ${spot.face} face` },
            ...cells.map((label, cell) => ({
              value: cell,
              label: `Cell ${partAt(size, spot.face, cell).join(', ')}: ${label}`,
            })),
          ]}
        />
      )}
      <SocketPicker value={value} face={spot.face} onPick={(label, name) => set([spot.face], spot.cell, label, name)} />
    </Section>
  );
}
