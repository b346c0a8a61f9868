import { Blocks, Grid2x2X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Kit } from '#baker';
import { Card } from '../author/parts/Card.tsx';
import { Cards } from '../author/parts/Cards.tsx';
import { LivePreview } from '../author/preview/LivePreview.tsx';
import { useProject } from '../project/store.ts';
import {
  Button,
  counted,
  EmptyState,
  Field,
  Loading,
  matches,
  Panel,
  SearchField,
  Section,
  Spinner,
  Toggle,
} from '../ui/index.ts';
import { Builder } from './Builder.tsx';
import { apply, change, drawable, useBuilding, useKit } from './store.ts';
import './learn.css';

function Palette({ kit }: { kit: Kit }): ReactNode {
  const brush = useBuilding((building) => building.brush);
  const models = useProject((project) => project.models);
  const [query, setQuery] = useState('');
  const names = drawable(kit).filter((name) => matches(query, name));
  const take = (name: string): void => useBuilding.setState({ brush: name });
  return (
    <Panel title="Modules" className="learn-palette">
      <div className="search-bar row">
        <SearchField label="Search modules" value={query} onChange={setQuery} />
      </div>
      <Cards items={names} keyOf={(name) => name} current={names.indexOf(brush ?? '')} onMove={take}>
        {(module, tabIndex) => (
          <Card
            placed={[{ module }]}
            from={{ kit, models }}
            caption={module}
            tabIndex={tabIndex}
            aria-pressed={module === brush}
            onClick={() => take(module)}
          />
        )}
      </Cards>
    </Panel>
  );
}

function Lesson(): ReactNode {
  const { lesson, turns, isStale, failure } = useBuilding();
  if (!lesson)
    return (
      <Panel title="What it teaches" className="lesson alone">
        <EmptyState icon={Blocks} title="Build a small scene">
          {failure ??
            'Modules that you put side by side may stand so in every world, and those that you use most appear most. No sockets are needed.'}
        </EmptyState>
      </Panel>
    );
  return (
    <>
      <Panel title="What it teaches" className="lesson" actions={isStale && <Spinner />}>
        <Section title="Rules">
          <Field label="Modules">{Object.keys(lesson.kit.modules).length}</Field>
          <Field label="Neighbours">{counted(lesson.kit.pairs?.length ?? 0, 'pair')}</Field>
          {lesson.empty > 0 && <Field label="Air">{counted(lesson.empty, 'empty cell')}</Field>}
          <Toggle label="In all four turns" value={turns} onChange={(value) => change({ turns: value })} />
        </Section>
        <Section title="Use them">
          <p className="muted">
            The rules take the place of the kit's sockets, and modules that the example lacks leave the kit. Undo brings
            both back.
          </p>
          <Button variant="primary" icon={Blocks} disabled={isStale} onClick={apply}>
            Apply and generate
          </Button>
        </Section>
      </Panel>
      <LivePreview table={lesson.table} />
    </>
  );
}

/** Rules from an example, which is built by hand or opened as a glTF scene. */
export default function LearnView(): ReactNode {
  useKit();
  const [kit, failure] = [useBuilding((building) => building.kit), useBuilding((building) => building.failure)];
  if (kit)
    return (
      <div className="workspace learn-view">
        <Palette kit={kit} />
        <Builder kit={kit} />
        <Lesson />
      </div>
    );
  if (failure)
    return (
      <EmptyState icon={Grid2x2X} title="There is no grid to build on">
        {failure}
      </EmptyState>
    );
  return <Loading />;
}
