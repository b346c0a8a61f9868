import { Eraser } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { materialsOf, type Prototype, type Table } from '#model';
import { Card } from '../../author/parts/Card.tsx';
import { Cards } from '../../author/parts/Cards.tsx';
import { useProject } from '../../project/store.ts';
import { Button } from '../../ui/index.ts';
import { buildingMaterials } from '../entry.ts';
import { useTools } from './tools.ts';

/** The module that shows a material best: one with a model, with the most of it and nothing else. */
function sampleOf(table: Table, material: string): string {
  const { empty } = materialsOf(table);
  const score = ({ corners = [], model }: Prototype): number => {
    const own = corners.filter((each) => each === material).length;
    const others = corners.filter((each) => each !== material && !empty.includes(each)).length;
    return model === undefined || own === 0 ? -Infinity : own - corners.length * others;
  };
  return table.prototypes.reduce((best, each) => (score(each) > score(best) ? each : best)).module;
}

/** What to build with. */
export function BuildTool(): ReactNode {
  const table = useProject((project) => project.table);
  const chosen = useTools((tools) => tools.material);
  const materials = useMemo(
    () => buildingMaterials(table).map((name) => ({ name, module: sampleOf(table, name) })),
    [table],
  );
  const canRemove = materialsOf(table).empty.length > 0;
  return (
    <div className="section stack">
      <p className="muted">
        Click to add a block.{canRemove && ' Right-click, or rest a finger, to remove one.'} Drag to look round.
      </p>
      <Cards items={materials} keyOf={({ name }) => name}>
        {({ name, module }, tabIndex) => (
          <Card
            placed={[{ module }]}
            caption={name}
            tabIndex={tabIndex}
            aria-pressed={name === chosen}
            onClick={() => useTools.setState({ material: name })}
          />
        )}
      </Cards>
      {canRemove && (
        <Button icon={Eraser} pressed={chosen === undefined} onClick={() => useTools.setState({ material: undefined })}>
          Remove blocks
        </Button>
      )}
    </div>
  );
}
