import { expose } from 'comlink';
import { bake, type Inference, type InferOptions, type Kit, unpackModels } from '#baker';
import { propose, type Survey, survey } from '#kit';
import type { Table } from '#model';
import { assumedOf } from '../project/bare.ts';

/** A kit that is only proposed, baked so that it can be tried. */
export interface Proposal extends Inference {
  table: Table;
}

/** Measuring is the slow part, and the slider changes nothing in it. */
let measured: { revision: number; survey: Survey } | undefined;

const api = {
  /** `revision` changes whenever the kit or its models do. */
  async propose(revision: number, kit: Kit, models: Uint8Array, options: InferOptions): Promise<Proposal> {
    if (measured?.revision !== revision)
      measured = { revision, survey: survey({ kit, models: await unpackModels(models), assumed: assumedOf(kit) }) };
    const inference = propose(measured.survey, options);
    return { ...inference, table: bake(inference.kit) };
  },
};

export type InferApi = typeof api;

expose(api);
