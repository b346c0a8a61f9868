import type { ReactNode } from 'react';
import { TONE_ICONS } from '../ui/index.ts';
import type { PackProposal } from './infer.worker.ts';

function Note({ tone, children }: { tone: keyof typeof TONE_ICONS; children: ReactNode }): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <li className="verdict-note" data-tone={tone}>
      <Icon role="img" aria-label={tone} />
      <p>{children}</p>
    </li>
  );
}

/** What inference thinks of its own sample worlds, and what to try if they are poor. */
export function VerdictNotes({ verdict, refusal }: Pick<PackProposal, 'verdict' | 'refusal'>): ReactNode {
  return (
    <ul className="stack" aria-label="Verdict">
      {refusal && <Note tone="error">{refusal}</Note>}
      {verdict.faults.map(({ message, advice }) => (
        <Note key={message} tone="warning">
          {message} <span className="muted">{advice}</span>
        </Note>
      ))}
      {!verdict.isPoor && !refusal && (
        <Note tone="success">
          The sample worlds show {Math.round(100 * verdict.shown)}% of the pack, and no fault was found in them.
        </Note>
      )}
    </ul>
  );
}
