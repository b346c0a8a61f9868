import { Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { toggleProblems, useNavigation } from '../../project/navigation.ts';
import { Badge, Button, counted, useShortcuts } from '../../ui/index.ts';
import { useCheckStatus, useChecks, useReport } from './report.ts';

/** Counts the kit's problems, and opens their panel. */
export function ProblemsButton({ isAuthoring }: { isAuthoring: boolean }): ReactNode {
  const { problemsOpen } = useNavigation();
  const report = useReport();
  const { isThorough } = useCheckStatus();
  const isChecking = isAuthoring || problemsOpen;
  const findings = isChecking || isThorough ? report.findings : [];
  useChecks(isChecking);
  useShortcuts('Problems', [{ keys: 'P', label: 'Show or hide the panel', run: toggleProblems }]);
  return (
    <Button variant="ghost" icon={Stethoscope} title="Problems (P)" pressed={problemsOpen} onClick={toggleProblems}>
      Problems
      {(['error', 'warning'] as const).map((tone) => {
        const count = findings.filter(({ severity }) => severity === tone).length;
        return (
          count > 0 && (
            <Badge key={tone} tone={tone} role="img" aria-label={counted(count, tone)}>
              {count}
            </Badge>
          )
        );
      })}
    </Button>
  );
}
