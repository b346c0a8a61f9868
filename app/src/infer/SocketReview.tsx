import { WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ProposedSocket } from '#kit';
import { gridOf } from '#model';
import { applyAndGenerate } from '../author/apply.ts';
import { Card } from '../author/parts/Card.tsx';
import { Cards } from '../author/parts/Cards.tsx';
import { LivePreview } from '../author/preview/LivePreview.tsx';
import { useProject } from '../project/store.ts';
import { Badge, Button, initialsOf, Panel, Segmented, Spinner } from '../ui/index.ts';
import { Findings } from './Findings.tsx';
import type { PackProposal, Proposal } from './infer.worker.ts';
import { DOUBTFUL, facesOf, ProposalRow } from './ProposalRow.tsx';
import type { Review } from './review.ts';
import { isAccepted, judge, keyOf, useProposal } from './store.ts';
import { Unproposed } from './Unproposed.tsx';

const ENDS = [
  { value: true, label: 'Sides' },
  { value: false, label: 'Tops and bottoms' },
];

function Faces({ socket, proposal }: { socket?: ProposedSocket; proposal: Proposal }): ReactNode {
  const models = useProject((project) => project.models);
  const faces = socket ? facesOf(socket) : [];
  return (
    <Panel title={socket ? `Faces with ${socket.label}` : 'Faces'} className="infer-faces">
      <Cards items={[...new Set(faces.map(({ module }) => module))]} keyOf={String}>
        {(module, tabIndex) => (
          <Card
            placed={[{ module }]}
            from={{ kit: proposal.kit, models }}
            caption={module}
            tabIndex={tabIndex}
            note={initialsOf(
              faces.filter((face) => face.module === module),
              gridOf(proposal.kit),
            )}
          />
        )}
      </Cards>
    </Panel>
  );
}

interface ProposalsProps {
  proposal: Proposal;
  review: Review;
  /** On the worlds of the proposal as it first was. */
  verdict?: PackProposal['verdict'];
  isStale: boolean;
}

function Proposals({ proposal, review, verdict, isStale }: ProposalsProps): ReactNode {
  const [upright, setUpright] = useState(true);
  const [chosen, setChosen] = useState<number>();
  const asksForLook = (socket: ProposedSocket): boolean =>
    socket.doubt > DOUBTFUL && !isAccepted(proposal, review, socket);
  const sockets = proposal.sockets
    .filter((socket) => socket.upright === upright)
    .sort((a, b) => +asksForLook(b) - +asksForLook(a));
  const current = sockets.find((socket) => keyOf(socket) === chosen) ?? sockets.at(0);
  const doubtful = sockets.filter(asksForLook).length;
  const apply = (): void => applyAndGenerate('Infer sockets', proposal.kit);
  const actions = (
    <>
      {isStale && <Spinner />}
      {doubtful > 0 && <Badge tone="warning">{doubtful} to check</Badge>}
      <Segmented label="Faces" options={ENDS} value={upright} onChange={setUpright} />
      <Button variant="primary" icon={WandSparkles} disabled={isStale} onClick={apply}>
        Apply and generate
      </Button>
    </>
  );
  return (
    <div className="workspace infer-view">
      <Findings proposal={proposal} review={review} verdict={verdict} />
      <Panel title="Proposed sockets" className="infer-sockets" actions={actions}>
        <ul aria-busy={isStale}>
          {sockets.map((socket) => (
            <ProposalRow
              key={keyOf(socket)}
              socket={socket}
              others={sockets.filter((other) => other !== socket)}
              isAccepted={isAccepted(proposal, review, socket)}
              isChosen={socket === current}
              onJudge={(verdicts) => judge(proposal, verdicts)}
              onChoose={() => setChosen(keyOf(socket))}
            />
          ))}
        </ul>
      </Panel>
      <Faces socket={current} proposal={proposal} />
      <LivePreview table={proposal.table} />
    </div>
  );
}

/** Sockets proposed from the models' outlines, to be looked over and applied. */
export function SocketReview({ review, verdict }: Omit<ProposalsProps, 'proposal' | 'isStale'>): ReactNode {
  const { value: proposal, isStale, ...answer } = useProposal(review);
  return proposal ? <Proposals {...{ proposal, review, verdict, isStale }} /> : <Unproposed {...answer} />;
}
