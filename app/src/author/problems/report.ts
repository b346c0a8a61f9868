import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { Finding, Report } from '#baker';
import { bakerSlot } from '../../project/baker.ts';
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

const checker = bakerSlot('checker');

const isSame = (a: Finding, b: Finding): boolean => a.code === b.code && a.module === b.module && a.face === b.face;

/** The quick checks at once, and every check once the kit has rested. */
async function checkKit(signal: AbortSignal): Promise<void> {
  const { baked, models } = useProject.getState();
  const quick = await checker.remote.checkStructure(baked);
  signal.throwIfAborted();
  const standing = useReport
    .getState()
    .slow.filter(({ module }) => module === undefined || Object.hasOwn(baked.modules, module));
  useReport.setState({ findings: [...quick, ...standing] });

  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  signal.throwIfAborted();
  const report = await checker.remote.check(baked, models);
  signal.throwIfAborted();
  const slow = report.findings.filter((finding) => !quick.some((other) => isSame(finding, other)));
  useReport.setState({ ...report, slow, isThorough: true });
}

export const checkAgain = (): void => useReport.setState({ failure: undefined });

useProject.subscribe(({ table, opening }, before) => {
  if (table === before.table) return;
  useReport.setState(opening === before.opening ? { isThorough: false, failure: undefined } : NOTHING);
});

/** Keeps the report up to date, for as long as someone looks at it. An edit ends the check of the kit before it. */
export function useChecks(isWanted: boolean): void {
  const table = useProject(({ table, kit, baked, bakeError }) => (kit === baked || bakeError ? table : undefined));
  const isDue = useReport(({ isThorough, failure }) => isWanted && !isThorough && failure === undefined);
  useLayoutEffect(() => {
    if (!table || !isDue) return;
    const stop = new AbortController();
    checkKit(stop.signal).catch((error) => stop.signal.aborted || useReport.setState({ failure: messageOf(error) }));
    return () => {
      stop.abort();
      checker.interrupt();
    };
  }, [table, isDue]);
}
