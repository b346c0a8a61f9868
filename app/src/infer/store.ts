import { useCallback } from 'react';
import { create } from 'zustand';
import { hasSockets, type ProposedShape, type ProposedSocket } from '#kit';
import { Sketch } from '../project/sketches.ts';
import { useProject } from '../project/store.ts';
import { type Answer, useAnswer } from '../project/useAnswer.ts';
import { WorkerSlot } from '../project/worker.ts';
import type { InferApi, Proposal, Review } from './infer.worker.ts';

export const UNREVIEWED: Review = { strictness: 0.5, verdicts: {} };

interface Inferring {
  /** Undefined until the one that was kept for this kit has been looked for. */
  review?: Review;
  /** Whether to replace the sockets that are set, if the user has said. */
  fresh?: boolean;
}

/** Nothing of this is in the kit until a proposal is applied. */
export const useInferring = create<Inferring>(() => ({}));

const sketch = new Sketch<Review>('review');

const inference = new WorkerSlot<InferApi>(
  () => new Worker(new URL('./infer.worker.ts', import.meta.url), { type: 'module' }),
  'inference',
).remote;

async function readKept(): Promise<void> {
  const { opening } = useProject.getState();
  useInferring.setState({ review: undefined, fresh: undefined });
  const review = (await sketch.read()) ?? UNREVIEWED;
  if (useProject.getState().opening === opening) useInferring.setState({ review });
}

readKept();
let revision = 0;

useProject.subscribe(({ opening, baked, models }, before) => {
  if (baked !== before.baked || models !== before.models) revision++;
  if (opening !== before.opening) readKept();
});

/** Where every module has sockets there is nothing to propose but new ones. */
export function useFresh(): boolean {
  const isComplete = useProject(({ baked }) => Object.values(baked.modules).every(hasSockets));
  return useInferring(({ fresh }) => fresh) ?? isComplete;
}

/** What inference proposes for the open kit. */
export function useProposal(review: Review): Answer<Proposal> {
  const [baked, models] = [useProject((project) => project.baked), useProject((project) => project.models)];
  const fresh = useFresh();
  return useAnswer(
    useCallback(() => inference.propose(revision, baked, models, fresh, review), [baked, models, fresh, review]),
  );
}

export function amend(changes: Partial<Review>): void {
  const review = { ...UNREVIEWED, ...useInferring.getState().review, ...changes };
  useInferring.setState({ review });
  sketch.keep(review);
}

/** A socket is known by its typical shape, since its number changes as others come and go. */
export const keyOf = (socket: ProposedSocket): number => socket.shapes[0].id;

/** Some shapes, and the one whose socket they belong to. */
export type Verdict = [shapes: ProposedShape[], host: number];

export function judge({ names }: Proposal, verdicts: Verdict[]): void {
  const entries = verdicts.flatMap(([shapes, host]) => shapes.map(({ id }) => [names.get(id), names.get(host)]));
  amend({ verdicts: { ...useInferring.getState().review?.verdicts, ...Object.fromEntries(entries) } });
}

export const isAccepted = ({ names }: Proposal, { verdicts }: Review, socket: ProposedSocket): boolean =>
  socket.shapes.every(({ id }) => verdicts[names.get(id) as string] === names.get(keyOf(socket)));
