import { Eraser, Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { materialsOf, type Prototype, type Table } from '#model';
import { Card } from '../../author/parts/Card.tsx';
import { Cards } from '../../author/parts/Cards.tsx';
import { useProject } from '../../project/store.ts';
import { Segmented } from '../../ui/index.ts';
import { buildingMaterials, useTools } from './tools.ts';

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

const MODES = [
  { value: false, label: 'Add', icon: Plus },
  { value: true, label: 'Remove', icon: Eraser },
];

/** What to build with. */
export function BuildTool(): ReactNode {
  const table = useProject((project) => project.table);
  const chosen = useTools((tools) => tools.material);
  const isRemoving = useTools((tools) => tools.isRemoving);
  const materials = useMemo(
    () => buildingMaterials(table).map((name) => ({ name, module: sampleOf(table, name) })),
    [table],
  );
  const canRemove = useMemo(() => materialsOf(table).empty.length > 0, [table]);
  return (
    <div className="section stack building">
      {canRemove && (
        <Segmented
          label="A click"
          options={MODES}
          value={isRemoving}
          onChange={(isRemoving) => useTools.setState({ isRemoving })}
        />
      )}
      <p className="muted">
        Click to {isRemoving ? 'remove' : 'add'} a block.
        {canRemove && !isRemoving && ' Right-click, or rest a finger, to remove one.'} Drag to look round.
      </p>
      {materials.length > 1 && (
        <Cards items={materials} keyOf={({ name }) => name}>
          {({ name, module }, tabIndex) => (
            <Card
              placed={[{ module }]}
              caption={name}
              tabIndex={tabIndex}
              aria-pressed={name === chosen}
              onClick={() => useTools.setState({ material: name, isRemoving: false })}
            />
          )}
        </Cards>
      )}
    </div>
  );
}
