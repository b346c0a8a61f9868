import { useLayoutEffect } from 'react';
import type { Finding, Report } from '#baker';
import type { Table } from '#model';
import { bakerSlot } from '../../project/baker.ts';
import { createKitStore } from '../../project/kit-store.ts';
import { useProject } from '../../project/store.ts';
import { messageOf } from '../../ui/index.ts';

/** How long the kit must rest before the slow checks run. */
const REST_MS = 600;

interface Checking extends Report {
  /** The findings of the slow checks, which stand until they are run again. */
  slow: Finding[];
  /** The table of the last kit whose check has ended. */
  checked?: Table;
  /** Why that check did not finish. */
  failure?: string;
}

/** What `mortise check` would say of the open kit. */
export const useReport = createKitStore<Checking>(() => ({ findings: [], suggestions: [], slow: [] }));

/** How far the check of the kit as it is now has come. */
export function useCheckStatus(): { isThorough: boolean; failure?: string } {
  const table = useProject((project) => project.table);
  const isOver = useReport(({ checked }) => checked === table);
  const failure = useReport((report) => (isOver ? report.failure : undefined));
  return { isThorough: isOver && failure === undefined, failure };
}

const checker = bakerSlot('checker');

const isSame = (a: Finding, b: Finding): boolean => a.code === b.code && a.module === b.module && a.face === b.face;

/** The quick checks at once, and every check once the kit has rested. */
async function checkKit(signal: AbortSignal): Promise<void> {
  const { baked, models, table } = useProject.getState();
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
  useReport.setState({ ...report, slow, checked: table, failure: undefined });
}

export const checkAgain = (): void => useReport.setState({ checked: undefined });

/** Keeps the report up to date, for as long as someone looks at it. An edit ends the check of the kit before it. */
export function useChecks(isWanted: boolean): void {
  const table = useProject(({ table, kit, baked, bakeError }) => (kit === baked || bakeError ? table : undefined));
  const isDue = useReport(({ checked }) => isWanted && checked !== table);
  useLayoutEffect(() => {
    if (!table || !isDue) return;
    const stop = new AbortController();
    checkKit(stop.signal).catch(
      (error) => stop.signal.aborted || useReport.setState({ checked: table, failure: messageOf(error) }),
    );
    return () => {
      stop.abort();
      checker.interrupt();
    };
  }, [table, isDue]);
}
