import type { ReactNode } from 'react';
import { hasSockets, ONE_CELL } from '#kit';
import { cellCount } from '#model';
import { editModules } from '../author/edits/modules.ts';
import { CutButton } from '../author/modules/CutButton.tsx';
import { Card } from '../author/parts/Card.tsx';
import { Cards } from '../author/parts/Cards.tsx';
import { editKit } from '../project/editing.ts';
import { useProject } from '../project/store.ts';
import { Badge, capitalised, Field, Panel, Section, Toggle } from '../ui/index.ts';
import type { PackProposal, Proposal } from './infer.worker.ts';
import { KindSelect } from './KindSelect.tsx';
import { ResetButton } from './ResetButton.tsx';
import type { Review } from './review.ts';
import { amend, useFresh } from './store.ts';
import { VerdictNotes } from './VerdictNotes.tsx';

/** Takes a model that was set aside for a module after all: one that has a setting is never set aside. */
const keep = (name: string): boolean =>
  editKit(`Keep ${name}`, (kit) => editModules(kit, [name], () => ({ weight: 1 })));

function Strictness({ review }: { review: Review }): ReactNode {
  const fresh = useFresh();
  const hasAny = useProject(({ baked }) => Object.values(baked.modules).some(hasSockets));
  return (
    <Section title="Strictness" actions={<ResetButton review={review} />}>
      <input
        type="range"
        aria-label="Strictness"
        min={0}
        max={1}
        step={0.05}
        value={review.strictness}
        onChange={({ target }) => amend('Set the strictness', { strictness: target.valueAsNumber }, { joins: true })}
      />
      <div className="slider-ends muted">
        <span>Roughly alike</span>
        <span>Exact copies</span>
      </div>
      {hasAny && (
        <Toggle
          label="Replace the sockets that are set"
          value={fresh}
          onChange={(value) => amend('Choose whether to replace sockets', { fresh: value })}
        />
      )}
    </Section>
  );
}

interface FindingsProps {
  proposal: Proposal;
  review: Review;
  verdict?: PackProposal['verdict'];
}

/** The grid that was found, the slider, and the models that are no modules. */
export function Findings({ proposal: { kit, table, setAside }, review, verdict }: FindingsProps): ReactNode {
  const [baked, models] = [useProject((project) => project.baked), useProject((project) => project.models)];
  const modules = Object.values(kit.modules);
  const large = modules.filter(({ size = ONE_CELL }) => cellCount(size) > 1).length;
  const reasons = [...new Set(setAside.map(({ reason }) => reason))];
  const from = { kit: { ...baked, cellSize: kit.cellSize, pivot: kit.pivot }, models };
  return (
    <Panel title="Found in the models" className="infer-findings">
      {table.tileSize === undefined && (
        <Section title="World">
          <KindSelect kind="modules" />
          {verdict?.isPoor && <VerdictNotes verdict={verdict} />}
        </Section>
      )}
      <Section title="Grid">
        <CutButton />
        <Field label="Cell size">{kit.cellSize.join(' × ')}</Field>
        <Field label="Pivot">{kit.pivot === 'bottom' ? 'Centre of the floor' : 'Centre of the cell'}</Field>
        <Field label="Modules">
          {modules.length}
          {large > 0 && <span className="muted">({large} of several cells)</span>}
        </Field>
        {table.tileSize && (
          <Toggle
            label="Keep tiles upright, as in a side view"
            value={review.upright ?? false}
            onChange={(upright) => amend('Choose whether tiles turn', { upright })}
          />
        )}
      </Section>
      <Strictness review={review} />
      {reasons.map((reason) => {
        const names = setAside.filter((aside) => aside.reason === reason).map(({ module }) => module);
        return (
          <Section key={reason} title={`Set aside as ${reason.split(':')[0]}`} actions={<Badge>{names.length}</Badge>}>
            <p className="muted">{capitalised(reason.split(': ')[1])}. Click one to keep it.</p>
            <Cards items={names} keyOf={(name) => name}>
              {(module, tabIndex) => (
                <Card
                  placed={[{ module }]}
                  from={from}
                  caption={module}
                  tabIndex={tabIndex}
                  onClick={() => keep(module)}
                />
              )}
            </Cards>
          </Section>
        );
      })}
    </Panel>
  );
}
