import type { ReactNode } from 'react';
import { isBare } from '../project/bare.ts';
import { useProject } from '../project/store.ts';
import { Loading } from '../ui/index.ts';
import { PackBoard } from './PackBoard.tsx';
import type { Review } from './review.ts';
import { SocketReview } from './SocketReview.tsx';
import { keptReview } from './store.ts';
import { Unproposed } from './Unproposed.tsx';
import { usePack } from './usePack.ts';
import './infer.css';

function PackReview({ review }: { review: Review }): ReactNode {
  const { value: pack, isStale, ...answer } = usePack(review);
  if (!pack) return <Unproposed {...answer} />;
  const isModules = pack.pack.kind === 'modules' && review.as === undefined;
  return isModules ? (
    <SocketReview review={review} verdict={pack.verdict} />
  ) : (
    <PackBoard pack={pack} review={review} isStale={isStale} />
  );
}

/** A kit proposed from the models, to be corrected and applied. One that was begun by hand only gets its sockets. */
export default function InferView(): ReactNode {
  const review = keptReview.use(({ work }) => work);
  const isPack = useProject(({ baked, table }) => isBare(baked) && table.tileSize === undefined);
  if (!review) return <Loading />;
  const wantsPack = review.as === undefined ? isPack : review.as !== 'modules';
  return wantsPack ? <PackReview review={review} /> : <SocketReview review={review} />;
}
