import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type ConstraintSpec, cellPlace, type SettledRecipe, tilesOf, type Vec3, type World } from '#model';
import { useProject } from '../../project/store.ts';
import { Button, Menu, MenuItem, Section } from '../../ui/index.ts';
import { onShow } from '../edit/edited.ts';
import { ConstraintForm } from './ConstraintForm.tsx';
import { amend } from './current.ts';
import { Entry } from './Entry.tsx';
import { describe } from './words.ts';

/** The first and last cells that can be walked on in a world, or else two corners. */
function endsOf([x, , z]: Vec3, world?: World): Vec3[] {
  const { table } = useProject.getState();
  const isWalkable = tilesOf(table, world?.palette ?? []).map((tile) => table.prototypes[tile].walkable?.length);
  const ends = [
    world?.cells.findIndex((entry) => isWalkable[entry]),
    world?.cells.findLastIndex((entry) => isWalkable[entry]),
  ];
  return ends.map((cell = -1, end) =>
    world && cell >= 0 ? cellPlace(world.size, cell) : [end * (x - 1), 0, end * (z - 1)],
  );
}

/** Each type of constraint, as it starts. Those that name modules ask for nothing until some are chosen. */
const STARTS: { [Type in ConstraintSpec['type']]: [label: string, (size: Vec3) => ConstraintSpec & { type: Type }] } = {
  connected: ['Connect all ways', () => ({ type: 'connected' })],
  path: ['Path between cells', (size) => ({ type: 'path', cells: endsOf(size, onShow().world) })],
  count: ['Count', () => ({ type: 'count', modules: [], max: 3 })],
  separation: ['Separation', () => ({ type: 'separation', modules: [], distance: 4 })],
  run: ['Longest run', () => ({ type: 'run', modules: [], axis: 'x', max: 4 })],
  share: ['Share of the map', () => ({ type: 'share', modules: [], target: 0.3 })],
  region: ['Region', () => ({ type: 'region' })],
  symmetry: ['Mirror symmetry', () => ({ type: 'symmetry', axis: 'x' })],
  wrap: ['Wrap round', () => ({ type: 'wrap', axes: ['x', 'z'] })],
};

/** Kits shape their land with dozens of regions that only weigh. Past this many, they are folded away. */
const MOST_WEIGHINGS = 3;

const onlyWeighs = (spec: ConstraintSpec): boolean => spec.type === 'region' && !spec.allow && !spec.forbid;

export function Constraints({ recipe: { size, constraints = [] } }: { recipe: SettledRecipe }): ReactNode {
  const [open, setOpen] = useState<number>();
  const [showsAll, setShowsAll] = useState(false);
  const weighings = constraints.filter(onlyWeighs).length;
  const canFold = weighings > MOST_WEIGHINGS;
  const change = (next: ConstraintSpec[], opened?: number): void => {
    amend({ constraints: next });
    setOpen(opened);
  };
  const menu = (
    <Menu variant="ghost" icon={Plus} label="Add" aria-label="Add a constraint">
      {Object.values(STARTS).map(([label, start]) => (
        <MenuItem key={label} onClick={() => change([...constraints, start(size)], constraints.length)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <Section title="Constraints" actions={menu}>
      {constraints.length === 0 && <p className="muted">None: any world that the sockets allow.</p>}
      <ul>
        {[...constraints.entries()]
          .filter(([index, spec]) => showsAll || !canFold || !onlyWeighs(spec) || index === open)
          .map(([index, spec]) => (
            <Entry
              key={index}
              summary={describe(spec)}
              isOpen={index === open}
              onToggle={() => setOpen(index === open ? undefined : index)}
              onRemove={() => change(constraints.toSpliced(index, 1))}
            >
              <ConstraintForm
                spec={spec}
                size={size}
                onChange={(next) => change(constraints.with(index, next), index)}
              />
            </Entry>
          ))}
      </ul>
      {canFold && (
        <Button variant="ghost" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide' : 'Show'} {weighings} regions that only weigh
        </Button>
      )}
    </Section>
  );
}
