import { useEffect } from 'react';
import { create } from 'zustand';
import type { Finding, Report } from '#baker';
import { baker, startBaker } from '../../project/baker.ts';
import { coalesce } from '../../project/coalesce.ts';
import { useProject } from '../../project/store.ts';
import { messageOf } from '../../ui/index.ts';

/** How long the kit must rest before the slow checks run. */
const REST_MS = 600;

interface Checking extends Report {
  /** The findings of the slow checks, which stand until they are run again. */
  slow: Finding[];
  /** Whether the slow checks have seen the kit as it is now. */
  isThorough: boolean;
  /** Why the last check did not finish. */
  failure?: string;
}

const NOTHING: Checking = { findings: [], suggestions: [], slow: [], isThorough: false, failure: undefined };

/** What `mortise check` would say of the open kit. */
export const useReport = create<Checking>(() => NOTHING);

const checker = startBaker('checker');
const fail = (error: unknown): void => useReport.setState({ failure: messageOf(error) });
const isSame = (a: Finding, b: Finding): boolean => a.code === b.code && a.module === b.module && a.face === b.face;

const checkQuickly = coalesce(async () => {
  const { baked, table } = useProject.getState();
  const quick = await baker.checkStructure(baked, table);
  if (useProject.getState().table !== table || useReport.getState().isThorough) return;
  const slow = useReport
    .getState()
    .slow.filter(({ module }) => module === undefined || Object.hasOwn(baked.modules, module));
  useReport.setState({ findings: [...quick, ...slow], failure: undefined });
});

/** Runs every check, sample runs included, in a worker of its own. */
export const checkThoroughly = coalesce(async () => {
  const { baked, table, models } = useProject.getState();
  const [report, quick] = await Promise.all([checker.check(baked, models), checker.checkStructure(baked, table)]);
  if (useProject.getState().table !== table) return;
  const slow = report.findings.filter((finding) => !quick.some((other) => isSame(finding, other)));
  useReport.setState({ ...report, slow, isThorough: true, failure: undefined });
});

useProject.subscribe(({ table, opening }, before) => {
  if (table === before.table) return;
  useReport.setState(opening === before.opening ? { isThorough: false } : NOTHING);
});

/** Keeps the report up to date, for as long as someone looks at it. */
export function useChecks(isWanted: boolean): void {
  const table = useProject((project) => project.table);
  useEffect(() => {
    if (!table || !isWanted || useReport.getState().isThorough) return;
    checkQuickly().catch(fail);
    const timer = setTimeout(() => checkThoroughly().catch(fail), REST_MS);
    return () => clearTimeout(timer);
  }, [table, isWanted]);
}
