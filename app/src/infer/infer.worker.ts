import { expose } from 'comlink';
import { bake, type Inference, type Kit, unpackModels } from '#baker';
import { propose, type Survey, survey } from '#kit';
import type { Table } from '#model';
import { assumedOf } from '../project/bare.ts';

/** The user's say in what is proposed. It outlasts changes to the kit, and the page. */
export interface Review {
  strictness: number;
  /** Whether to replace the sockets that are set, if the user has said. */
  fresh?: boolean;
  /** By the name of a shape, that of the typical shape of the socket which it belongs to. */
  verdicts: Record<string, string>;
}

/** A kit that is only proposed, baked so that it can be tried. */
export interface Proposal extends Inference {
  table: Table;
  /** By id, the name of each shape. */
  names: Map<number, string>;
}

/** A shape's id changes with the kit, so verdicts name it by its first face. A face of several cells may have several. */
function namesOf({ shapes }: Survey): Map<number, string> {
  const counts = new Map<string, number>();
  return new Map(
    shapes.map(({ id, faces: [{ module, face }] }) => {
      const name = `${module}:${face}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [id, `${name}:${counts.get(name)}`];
    }),
  );
}

/** Measuring is the slow part, and the review changes nothing in it. */
let measured: { revision: string; survey: Survey } | undefined;

const api = {
  /** `revision` changes whenever the kit or its models do. */
  async propose(revision: string, kit: Kit, models: Uint8Array, fresh: boolean, review: Review): Promise<Proposal> {
    if (measured?.revision !== revision)
      measured = { revision, survey: survey({ kit, models: await unpackModels(models), assumed: assumedOf(kit) }) };
    const names = namesOf(measured.survey);
    const ids = new Map([...names].map(([id, name]) => [name, id]));
    const verdicts = Object.entries(review.verdicts)
      .map((pair) => pair.map((name) => ids.get(name)))
      .filter((pair) => !pair.includes(undefined));
    const inference = propose(measured.survey, { ...review, fresh, verdicts: Object.fromEntries(verdicts) });
    return { ...inference, names, table: bake(inference.kit) };
  },
};

export type InferApi = typeof api;

expose(api);
