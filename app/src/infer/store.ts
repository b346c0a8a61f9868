import { useCallback, useMemo } from 'react';
import { hasSockets, type ProposedShape, type ProposedSocket } from '#kit';
import { type CommitOptions, commit } from '../project/history.ts';
import { Sketch } from '../project/sketches.ts';
import { newId } from '../project/storage.ts';
import { useProject } from '../project/store.ts';
import { type Answer, useAnswer } from '../project/useAnswer.ts';
import { WorkerSlot } from '../project/worker.ts';
import type { InferApi, Proposal } from './infer.worker.ts';
import type { Review } from './review.ts';

export const UNREVIEWED: Review = { strictness: 0.5, verdicts: {} };

/** Nothing of this is in the kit until a proposal is applied. */
export const keptReview = new Sketch('review', 'infer', UNREVIEWED);

export const inference = new WorkerSlot<InferApi>(
  () => new Worker(new URL('./infer.worker.ts', import.meta.url), { type: 'module' }),
  'inference',
).remote;

/** Where every module has sockets there is nothing to propose but new ones. */
export function useFresh(): boolean {
  const isComplete = useProject(({ baked }) => Object.values(baked.modules).every(hasSockets));
  return keptReview.use(({ work }) => work?.fresh) ?? isComplete;
}

/** What inference proposes for the open kit. */
export function useProposal(review: Review): Answer<Proposal> {
  const [baked, models] = [useProject((project) => project.baked), useProject((project) => project.models)];
  const fresh = useFresh();
  const revision = useMemo(newId, [baked, models]);
  return useAnswer(
    useCallback(() => inference.propose(revision, baked, models, fresh, review), [baked, models, fresh, review]),
  );
}

/** Changes the review, as a step that can be undone. */
export function amend(label: string, changes: Partial<Review>, options?: CommitOptions): void {
  commit(label, keptReview, { ...keptReview.get(), ...changes }, options);
}

/** A socket is known by its typical shape, since its number changes as others come and go. */
export const keyOf = (socket: ProposedSocket): number => socket.shapes[0].id;

/** Some shapes, and the one whose socket they belong to. */
export type Verdict = [shapes: ProposedShape[], host: number];

export function judge({ names }: Proposal, verdicts: Verdict[]): void {
  const entries = verdicts.flatMap(([shapes, host]) => shapes.map(({ id }) => [names.get(id), names.get(host)]));
  amend('Judge a socket', { verdicts: { ...keptReview.get().verdicts, ...Object.fromEntries(entries) } });
}

export const isAccepted = ({ names }: Proposal, { verdicts }: Review, socket: ProposedSocket): boolean =>
  socket.shapes.every(({ id }) => verdicts[names.get(id) as string] === names.get(keyOf(socket)));
