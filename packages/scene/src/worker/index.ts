import { expose } from 'comlink';
import { Service, type ServiceOptions } from './service.ts';

export type { ConstraintMaker } from '../generation/session.ts';
export type { ServiceOptions } from './service.ts';

/**
 * Makes the worker that calls it the solver of a page. Give the page's `spawn` option a function that starts that worker.
 *
 * @example
 * serveSolver({ constraints: { apart: (table, { distance }) => keepApart(table, distance) } });
 */
export const serveSolver = (options?: ServiceOptions): void => expose(new Service(options));
