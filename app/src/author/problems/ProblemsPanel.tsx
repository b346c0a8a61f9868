import { CircleCheck, Lightbulb, Plus, Unplug, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Finding, Suggestion } from '#baker';
import { toggleProblems } from '../../project/navigation.ts';
import { useProject } from '../../project/store.ts';
import {
  Badge,
  Button,
  capitalised,
  EmptyState,
  IconButton,
  Panel,
  Section,
  Setback,
  Spinner,
  TONE_ICONS,
} from '../../ui/index.ts';
import { addEmptyModule } from '../modules/actions.ts';
import { reveal } from '../selection.ts';
import { checkAgain, useCheckStatus, useReport } from './report.ts';
import './problems.css';

const TITLES: Record<string, string> = {
  'no-sockets': 'No sockets',
  'unmet-socket': 'Nothing meets this socket',
  'never-placed': 'Can never be placed',
  'empty-layer': 'A layer cannot be filled',
  'cannot-fill': 'No world at the default size',
  'rarely-placed': 'Almost never appears',
  'geometry-mismatch': 'Sockets match, shapes don’t',
  'no-model': 'No model',
  'bad-recipe': 'The recipe cannot be used',
  'outside-cell': 'Far outside its cell',
};

/** More findings of one kind than this are folded into one row. */
const FEW = 3;

const titleOf = (code: string): string => TITLES[code] ?? capitalised(code.replaceAll('-', ' '));

function FindingRow({ severity, code, module, face, message }: Finding): ReactNode {
  const Icon = TONE_ICONS[severity];
  const content = (
    <>
      <Icon role="img" aria-label={severity} />
      <strong>{titleOf(code)} </strong>
      <span className="muted">{message}</span>
    </>
  );
  return (
    <li data-tone={severity}>
      {module === undefined ? (
        <div className="problem">{content}</div>
      ) : (
        <button type="button" className="problem" onClick={() => reveal({ module, face })}>
          {content}
        </button>
      )}
    </li>
  );
}

function LikeFindings({ findings }: { findings: Finding[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [{ severity, code }] = findings;
  const rows = (): ReactNode => findings.map((finding) => <FindingRow key={JSON.stringify(finding)} {...finding} />);
  if (findings.length <= FEW) return rows();
  const Icon = TONE_ICONS[severity];
  const modules = [...new Set(findings.flatMap(({ module }) => module ?? []))];
  return (
    <li data-tone={severity}>
      <button type="button" className="problem" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon role="img" aria-label={severity} />
        <strong>
          {titleOf(code)} <Badge>{findings.length}</Badge>
        </strong>
        <span className="muted">
          {modules.slice(0, FEW).join(', ')}
          {modules.length > FEW && ` and ${modules.length - FEW} more`}. {isOpen ? 'Hide them' : 'Show them all'}
        </span>
      </button>
      {isOpen && <ul className="folded">{rows()}</ul>}
    </li>
  );
}

function SuggestionRow({ message, sockets }: Suggestion): ReactNode {
  const add = (): void => {
    const module = addEmptyModule('missing-piece', { sockets });
    if (module !== undefined) reveal({ module });
  };
  return (
    <li className="problem" data-tone="accent">
      <Lightbulb aria-hidden />
      <span className="muted">{message}</span>
      <Button icon={Plus} title="Adds a module with these sockets and, as yet, no model" onClick={add}>
        Add a placeholder
      </Button>
    </li>
  );
}

/** What is wrong with the kit, errors first. A row leads to its module and face. */
export default function ProblemsPanel(): ReactNode {
  const { findings, suggestions } = useReport();
  const { isThorough, failure } = useCheckStatus();
  const warnings = useProject((project) => project.warnings);
  const isSound = isThorough && findings.length + warnings.length === 0;
  const actions = (
    <>
      {!isThorough && !failure && <Spinner label="Checking" />}
      <IconButton icon={X} label="Close the problems" keys="P" onClick={toggleProblems} />
    </>
  );
  return (
    <Panel title="Problems" className="problems" actions={actions}>
      {failure && <Setback icon={Unplug} title="The check did not finish" reason={failure} onRetry={checkAgain} />}
      {isSound && (
        <EmptyState icon={CircleCheck} title="Nothing is wrong">
          Every socket is met, every module appears, and the default size fills.
        </EmptyState>
      )}
      {(['error', 'warning'] as const).map((severity) => {
        const rows = findings.filter((finding) => finding.severity === severity);
        return (
          rows.length > 0 && (
            <Section key={severity} title={severity === 'error' ? 'Prevents generating' : 'Warnings'}>
              <ul>
                {[...new Set(rows.map(({ code }) => code))].map((code) => (
                  <LikeFindings key={code} findings={rows.filter((row) => row.code === code)} />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      {warnings.length > 0 && (
        <Section title="In the files">
          {warnings.map((warning) => (
            <p key={warning} className="muted">
              {warning}
            </p>
          ))}
        </Section>
      )}
      {suggestions.length > 0 && (
        <Section title={isSound ? 'Pieces that it could use' : 'Missing pieces'}>
          <ul>
            {suggestions.map((suggestion) => (
              <SuggestionRow key={suggestion.message} {...suggestion} />
            ))}
          </ul>
        </Section>
      )}
    </Panel>
  );
}
