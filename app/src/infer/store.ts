import { useEffect } from 'react';
import { create } from 'zustand';
import type { InferOptions } from '#baker';
import { hasSockets, type ProposedShape, type ProposedSocket } from '#kit';
import { coalesce } from '../project/coalesce.ts';
import { showView } from '../project/navigation.ts';
import { useProject } from '../project/store.ts';
import { connect } from '../project/worker.ts';
import { messageOf } from '../ui/index.ts';
import type { InferApi, Proposal } from './infer.worker.ts';

interface Inferring extends Required<InferOptions> {
  /** Counts the changes to the open kit. */
  revision: number;
  proposal?: Proposal;
  /** Whether the proposal is older than the options. */
  isStale: boolean;
  failure?: string;
}

function start(revision: number): Inferring {
  // Where every module has sockets there is nothing to propose but new ones.
  const fresh = Object.values(useProject.getState().baked.modules).every(hasSockets);
  return { revision, fresh, strictness: 0.5, verdicts: {}, proposal: undefined, isStale: true, failure: undefined };
}

/** What inference proposes for the open kit. Nothing of it is in the kit until it is applied. */
export const useInferring = create<Inferring>(() => start(0));

const worker = connect<InferApi>(
  () => new Worker(new URL('./infer.worker.ts', import.meta.url), { type: 'module' }),
  'inference',
);

const refresh = coalesce(async () => {
  const { revision, fresh, strictness, verdicts } = useInferring.getState();
  const { baked, models } = useProject.getState();
  const outcome = await worker.propose(revision, baked, models, { fresh, strictness, verdicts }).then(
    (proposal) => ({ proposal, failure: undefined }),
    (error) => ({ proposal: undefined, failure: messageOf(error) }),
  );
  const now = useInferring.getState();
  const isStale = now.fresh !== fresh || now.strictness !== strictness || now.verdicts !== verdicts;
  if (now.revision === revision) useInferring.setState({ ...outcome, isStale });
});

useProject.subscribe(({ baked, models }, before) => {
  if (baked !== before.baked || models !== before.models) useInferring.setState(({ revision }) => start(revision + 1));
});

/** Keeps the proposal up to date for as long as it is looked at. */
export function useProposal(): void {
  const inferring = useInferring();
  useEffect(() => {
    if (inferring.isStale) refresh();
  }, [inferring]);
}

export const setOptions = (options: InferOptions): void => useInferring.setState({ ...options, isStale: true });

/** A socket is known by its typical shape, since its number changes as others come and go. */
export const keyOf = (socket: ProposedSocket): number => socket.shapes[0].id;

function judge(...verdicts: [shapes: ProposedShape[], belongTo: number][]): void {
  const entries = verdicts.flatMap(([shapes, host]) => shapes.map(({ id }) => [id, host]));
  setOptions({ verdicts: { ...useInferring.getState().verdicts, ...Object.fromEntries(entries) } });
}

/** Keeps a socket together at any strictness. */
export const accept = (socket: ProposedSocket): void => judge([socket.shapes, keyOf(socket)]);

export const merge = (socket: ProposedSocket, into: ProposedSocket): void =>
  judge([[...into.shapes, ...socket.shapes], keyOf(into)]);

/** Gives each of some shapes a socket of its own. */
export const split = (socket: ProposedSocket, shapes = socket.shapes): void =>
  judge([socket.shapes, keyOf(socket)], ...shapes.map((shape): Parameters<typeof judge>[0] => [[shape], shape.id]));

/** Takes a model that was set aside for a module after all: one that has a setting is never set aside. */
export const keep = (name: string): boolean =>
  useProject.getState().edit(`Keep ${name}`, (kit) => ({
    ...kit,
    modules: { ...kit.modules, [name]: { ...kit.modules[name], weight: 1 } },
  }));

export function apply(): void {
  const { proposal } = useInferring.getState();
  if (proposal && useProject.getState().edit('Infer sockets', () => proposal.kit)) showView('generate');
}
