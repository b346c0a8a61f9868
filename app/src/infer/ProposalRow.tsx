import { Check, ChevronDown, Merge, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProposedShape, ProposedSocket } from '#kit';
import { Badge, Button, counted, Menu, MenuItem } from '../ui/index.ts';
import { ProfileFigure } from './ProfileFigure.tsx';
import { keyOf, type Verdict } from './store.ts';

/** A socket with more doubt than this asks for a look. */
export const DOUBTFUL = 0.4;

const REASONS: Record<ProposedShape['reason'], string> = {
  typical: 'The usual outline',
  close: 'Nearly the same',
  paint: 'Other colours',
  ornament: 'With an ornament',
  sliver: 'A rounded edge',
  chosen: 'Your choice',
};

export const facesOf = ({ shapes }: ProposedSocket): ProposedShape['faces'] => shapes.flatMap(({ faces }) => faces);

interface ProposalRowProps {
  socket: ProposedSocket;
  /** The sockets that it could be merged into. */
  others: ProposedSocket[];
  isAccepted: boolean;
  isChosen: boolean;
  onChoose(): void;
  onJudge(verdicts: Verdict[]): void;
}

function Title({ socket: { label, name } }: Pick<ProposalRowProps, 'socket'>): ReactNode {
  return (
    <span className="socket-chip">
      <b>{label}</b> <span className="truncate">{name}</span>
    </span>
  );
}

function Status({ socket, isAccepted }: Pick<ProposalRowProps, 'socket' | 'isAccepted'>): ReactNode {
  if (isAccepted) return <Badge tone="success">Accepted</Badge>;
  if (socket.doubt <= DOUBTFUL) return null;
  return <Badge tone="warning">{socket.shapes.length > 1 ? 'Outlines differ' : 'On one module only'}</Badge>;
}

/** One proposed socket: its outline, the other outlines that were taken for it, and what can be done about them. */
export function ProposalRow({ socket, others, isAccepted, isChosen, onChoose, onJudge }: ProposalRowProps): ReactNode {
  const { label, name, upright, shapes } = socket;
  const nearest = others.find((other) => keyOf(other) === socket.nearest);
  const faces = facesOf(socket);
  const modules = new Set(faces.map(({ module }) => module));
  const together: Verdict = [shapes, keyOf(socket)];
  const merge = (into: ProposedSocket): void => onJudge([[[...into.shapes, ...shapes], keyOf(into)]]);
  const splitOff = (some: ProposedShape[]): void =>
    onJudge([together, ...some.map((shape): Verdict => [[shape], shape.id])]);
  return (
    <li className="proposal" aria-current={isChosen} aria-label={`${label} ${name ?? ''}`}>
      <button type="button" className="proposal-head" title="Show its faces" onClick={onChoose}>
        <ProfileFigure shape={shapes[0]} upright={upright} />
        <span className="stack grow">
          <Title socket={socket} />
          <span className="muted truncate">
            {counted(faces.length, upright ? 'side' : 'face')} of {counted(modules.size, 'module')}
          </span>
          <Status socket={socket} isAccepted={isAccepted} />
        </span>
      </button>
      <div className="proposal-shapes row wrap">
        {shapes.slice(1).map((shape) => {
          const about = `${REASONS[shape.reason]}: ${[...new Set(shape.faces.map(({ module }) => module))].join(', ')}`;
          return (
            <button
              key={shape.id}
              type="button"
              title={`${about}. Click to split it off.`}
              aria-label={`Split off. ${about}`}
              onClick={() => splitOff([shape])}
            >
              <ProfileFigure shape={shape} upright={upright} />
              <Split aria-hidden />
            </button>
          );
        })}
      </div>
      <div className="proposal-actions row wrap">
        {nearest && (
          <Button variant="ghost" icon={Merge} title={`The most alike: ${nearest.name}`} onClick={() => merge(nearest)}>
            Merge into {nearest.label}
          </Button>
        )}
        <Menu
          variant="ghost"
          icon={nearest ? ChevronDown : Merge}
          label={!nearest && 'Merge…'}
          aria-label="Merge into another"
          disabled={others.length === 0}
          onOpen={onChoose}
        >
          {isChosen &&
            others.map((other) => (
              <MenuItem key={keyOf(other)} onClick={() => merge(other)}>
                <Title socket={other} />
              </MenuItem>
            ))}
        </Menu>
        <Button variant="ghost" icon={Split} disabled={shapes.length === 1} onClick={() => splitOff(shapes)}>
          Split
        </Button>
        <Button icon={Check} disabled={isAccepted} onClick={() => onJudge([together])}>
          Accept
        </Button>
      </div>
    </li>
  );
}
