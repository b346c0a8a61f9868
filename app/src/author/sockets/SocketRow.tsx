import { Merge, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { SocketInfo } from '#model';
import { editKit } from '../../project/editing.ts';
import { offerUndo } from '../../project/history.ts';
import { capitalised, counted, IconButton, Select, TextField } from '../../ui/index.ts';
import { changeKind, deleteSocket, describeSocket, KINDS, labelsOfSocket, plainSocket } from '../edits/sockets.ts';
import { colorOf } from '../parts/glyphs.ts';
import { SocketChip } from '../parts/SocketChip.tsx';
import { useGrid } from '../useGrid.ts';
import type { Use } from './SocketUses.tsx';

const OWN_MIRROR = -1;

/** Hands over a colour when its picker closes. React's `onChange` fires all through a drag, which would be an edit each. */
function ColorField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(color: string): void;
}): ReactNode {
  const listen = (input: HTMLInputElement): (() => void) => {
    const commit = (): void => onChange(input.value);
    input.addEventListener('change', commit);
    return () => input.removeEventListener('change', commit);
  };
  return <input key={value} ref={listen} type="color" className="swatch" aria-label={label} defaultValue={value} />;
}

interface SocketRowProps {
  id: number;
  info: SocketInfo;
  uses: Use[];
  isChosen: boolean;
  onChoose(id: number): void;
  onMerge(id: number): void;
}

export function SocketRow({ id, info, uses, isChosen, onChoose, onMerge }: SocketRowProps): ReactNode {
  const grid = useGrid();
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  const describe = (what: string, change: Partial<SocketInfo>): void => {
    editKit(`${what} socket ${id}`, (kit) => describeSocket(kit, id, change));
  };
  // A flippable socket's missing hand is worth seeing; a vertical one's unused turns are not.
  const counts = labelsOfSocket(grid, id, info.kind)
    .map((label) => [label, uses.filter((use) => use.label === label).length] as const)
    .filter(([, count], turn) => info.kind !== 'vertical' || count > 0 || (uses.length === 0 && turn === 0));
  const remove = (): void => {
    editKit(`Delete socket ${id}`, (kit) => deleteSocket(kit, id));
    offerUndo(`Deleted socket ${id} from ${counted(uses.length, 'face')}.`);
  };
  return (
    <tr ref={row} aria-current={isChosen} onClick={() => onChoose(id)} onFocus={() => onChoose(id)}>
      <td>
        <ColorField
          label={`Colour of socket ${id}`}
          value={colorOf(plainSocket(id, info.kind), { [id]: info })}
          onChange={(color) => describe('Recolour', { color })}
        />
      </td>
      <td>
        <TextField
          label={`Name of socket ${id}`}
          placeholder="Unnamed"
          value={info.name ?? ''}
          onChange={(name) => describe('Rename', { name: name.trim() || undefined })}
        />
      </td>
      <td>
        <div className="row">
          <Select
            label={`Kind of socket ${id}`}
            options={KINDS.map((value) => ({ value, label: capitalised(value) }))}
            value={info.kind}
            onChange={(kind) => editKit(`Make socket ${id} ${kind}`, (kit) => changeKind(kit, id, kind))}
          />
          {info.kind === 'vertical' && (
            <Select
              label={`Mirror image of ${id}_0`}
              options={[
                { value: OWN_MIRROR, label: 'Mirror differs' },
                ...grid.turns.map((value) => ({ value, label: `Mirror is _${value}` })),
              ]}
              value={info.mirror ?? OWN_MIRROR}
              onChange={(turn) => describe('Set the mirror of', { mirror: turn === OWN_MIRROR ? undefined : turn })}
            />
          )}
        </div>
      </td>
      <td>
        <div className="row label-counts">
          {counts.map(([label, count]) => (
            <span key={label} className="row">
              <SocketChip label={label} brief />
              <span className="muted">×{count}</span>
            </span>
          ))}
        </div>
      </td>
      <td className="muted">{new Set(uses.map(({ module }) => module)).size || 'Unused'}</td>
      <td>
        <div className="row">
          <IconButton icon={Merge} label={`Merge socket ${id} into another`} onClick={() => onMerge(id)} />
          <IconButton icon={Trash2} label={`Delete socket ${id}`} onClick={remove} />
        </div>
      </td>
    </tr>
  );
}
