import type { MouseEvent, ReactNode } from 'react';
import { SIDES } from '#model';
import { useProject } from '../../project/store.ts';
import { Badge, COMPASS, counted } from '../../ui/index.ts';
import { labelsOn } from '../edits/spots.ts';
import { Card } from '../parts/Card.tsx';
import { SocketSummary } from '../parts/SocketChip.tsx';
import { useReport } from '../problems/report.ts';
import { useIsFlat } from '../stage/flat.ts';
import { paint } from './actions.ts';

/** A module's six faces, each where the thumbnail shows it. The keyboard paints on the stage instead. */
function PaintTargets({ name }: { name: string }): ReactNode {
  const module = useProject(({ kit }) => kit.modules[name]);
  const isFlat = useIsFlat();
  return (isFlat ? SIDES : COMPASS).map((face) => (
    <button
      key={face}
      type="button"
      className={isFlat ? 'paint-target flat' : 'paint-target'}
      data-face={face}
      tabIndex={-1}
      aria-label={`Paint the ${face} face of ${name}`}
      title={face}
      onClick={() => paint([{ module: name, face }])}
    >
      <SocketSummary labels={labelsOn(module, face)} face={face} brief />
    </button>
  ));
}

interface ModuleCardProps {
  name: string;
  isChosen: boolean;
  tabIndex: number;
  isPaintable: boolean;
  onClick(event: MouseEvent): void;
}

export function ModuleCard({ name, isChosen, tabIndex, isPaintable, onClick }: ModuleCardProps): ReactNode {
  const findings = useReport((report) => report.findings).filter(({ module }) => module === name);
  const size = useProject(({ kit }) => kit.modules[name]?.size?.join('×'));
  const tone = findings.some(({ severity }) => severity === 'error') ? 'error' : 'warning';
  return (
    <>
      <Card
        placed={[{ module: name }]}
        caption={name}
        note={!isPaintable && size}
        aria-pressed={isChosen}
        tabIndex={tabIndex}
        onClick={onClick}
      >
        {findings.length > 0 && !isPaintable && (
          <Badge
            tone={tone}
            role="img"
            aria-label={counted(findings.length, 'problem')}
            title={findings.map(({ message }) => message).join('\n')}
          >
            {findings.length > 1 && findings.length}
          </Badge>
        )}
      </Card>
      {isPaintable && <PaintTargets name={name} />}
    </>
  );
}
