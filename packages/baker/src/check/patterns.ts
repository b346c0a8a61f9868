import type { Table } from '#model';
import { defaultSize, generate } from '#solver3d';
import { whatSampleLacks } from '../learn/patterns.ts';
import type { Kit } from '../schema/kit.ts';
import type { Finding } from './finding.ts';

/** All that can be wrong with a kit of patterns is that its samples are too poor to fill its map. */
export function patternFindings({ patterns }: Kit, table: Table): Finding[] {
  if (!patterns || generate(table).status !== 'impossible') return [];
  return [{ severity: 'error', code: 'poor-sample', message: whatSampleLacks(table, patterns, defaultSize(table)) }];
}
