import { Blocks, Grid2x2X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { type Kit, pieceName } from '#baker';
import { sourcesOf } from '#kit';
import { applyAndGenerate } from '../author/apply.ts';
import { Card } from '../author/parts/Card.tsx';
import { Cards } from '../author/parts/Cards.tsx';
import { LivePreview } from '../author/preview/LivePreview.tsx';
import { useProject } from '../project/store.ts';
import {
  Button,
  counted,
  EmptyState,
  Loading,
  matches,
  Panel,
  SearchField,
  Section,
  Select,
  Setback,
  Spinner,
  Toggle,
} from '../ui/index.ts';
import { Builder } from './Builder.tsx';
import { change, keptExample, useBuilding, useExample } from './example.ts';
import { useGriddedKit, useLesson } from './learner.ts';
import './learn.css';

function Palette({ kit }: { kit: Kit }): ReactNode {
  const brush = useBuilding((building) => building.brush);
  const models = useProject((project) => project.models);
  const [query, setQuery] = useState('');
  const drawable = Object.keys(kit.modules).filter((name) => sourcesOf(kit.modules[name]).some(pieceName));
  const names = drawable.filter((name) => matches(query, name));
  useLayoutEffect(() => {
    if (brush === undefined || !drawable.includes(brush)) useBuilding.setState({ brush: drawable[0] });
  });
  const take = (name: string): void => useBuilding.setState({ brush: name, isErasing: false });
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

const METHODS = [
  { value: undefined, label: 'Pairs of neighbours' },
  { value: 2, label: 'Patterns of 2 cells' },
  { value: 3, label: 'Patterns of 3 cells' },
];

function Method(): ReactNode {
  const { turns, patterns } = useExample();
  return (
    <Section title="Learn">
      <Select
        label="What to learn"
        options={METHODS}
        value={patterns}
        onChange={(value) => change('Choose what to learn', { patterns: value })}
      />
      <Toggle label="In every turn" value={turns} onChange={(value) => change('Set the turns', { turns: value })} />
    </Section>
  );
}

function Lesson({ kit }: { kit: Kit }): ReactNode {
  const { value: lesson, isStale, failure, retry } = useLesson(kit);
  if (!lesson)
    return (
      <Panel title="What it teaches" className="lesson alone">
        <Method />
        {failure ? (
          <Setback icon={Blocks} title="Nothing was learned" reason={failure} onRetry={retry} />
        ) : (
          <EmptyState icon={Blocks} title="Build a small scene">
            Modules that you put side by side may stand so in every world, and those that you use most appear most. No
            sockets are needed.
          </EmptyState>
        )}
      </Panel>
    );
  const { patterns, pairs = [] } = lesson.kit;
  const counts = [
    counted(lesson.used, 'module'),
    patterns ? counted(lesson.table.rules.weights.length, 'pattern') : counted(pairs.length, 'pair'),
    ...(lesson.empty > 0 ? [counted(lesson.empty, 'empty cell')] : []),
  ];
  return (
    <>
      <Panel title="What it teaches" className="lesson" actions={isStale && <Spinner />}>
        <Method />
        <Section title="Rules">
          <p>{counts.join(', ')}</p>
          <p className="muted">
            The rules take the place of the kit's sockets. Modules that the example lacks stay in the kit, with weight
            0.
          </p>
          <Button
            variant="primary"
            icon={Blocks}
            disabled={isStale}
            onClick={() => applyAndGenerate('Learn from an example', lesson.kit)}
          >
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
  const { value: kit, failure, retry } = useGriddedKit();
  const isRead = keptExample.use(({ work }) => work !== undefined);
  if (failure) return <Setback icon={Grid2x2X} title="There is no grid to build on" reason={failure} onRetry={retry} />;
  if (!kit || !isRead) return <Loading />;
  return (
    <div className="workspace learn-view">
      <Palette kit={kit} />
      <Builder kit={kit} />
      <Lesson kit={kit} />
    </div>
  );
}
