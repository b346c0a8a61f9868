import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { blankConstraint, CONSTRAINTS } from '#constraints';
import { byAxis, type ConstraintSpec, cellPlace, type SettledRecipe, tilesOf, type Vec3, type World } from '#model';
import { describeConstraint } from '#solver3d';
import { useProject } from '../../project/store.ts';
import { Button, Menu, MenuItem, Section } from '../../ui/index.ts';
import { worldOnShow } from '../edit/edited.ts';
import { useTools } from '../edit/tools.ts';
import { ConstraintForm } from './ConstraintForm.tsx';
import { amend } from './current.ts';
import { Entry } from './Entry.tsx';
import { useNames } from './names.ts';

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

const TYPES = Object.keys(CONSTRAINTS) as ConstraintSpec['type'][];

/** Kits shape their land with dozens of regions that only weigh. Past this many, they are folded away. */
const MOST_WEIGHINGS = 3;

const onlyWeighs = (spec: ConstraintSpec): boolean => spec.type === 'region' && !spec.allow && !spec.forbid;

export function Constraints({ recipe: { size, constraints = [] } }: { recipe: SettledRecipe }): ReactNode {
  const [open, setOpen] = useState<number>();
  const [showsAll, setShowsAll] = useState(false);
  const { materials } = useNames();
  const canWalk = useProject(({ table }) => table.prototypes.some(({ walkable }) => walkable?.length));
  const box = useTools((tools) => tools.box) ?? {
    at: [0, 0, 0],
    size: byAxis((axis) => (axis === 1 ? size[1] : Math.ceil(size[axis] / 2))),
  };
  const weighings = constraints.filter(onlyWeighs).length;
  const canFold = weighings > MOST_WEIGHINGS;
  const change = (label: string, next: ConstraintSpec[], opened?: number): void => {
    amend({ constraints: next }, label);
    setOpen(opened);
  };
  // A new constraint starts with what the kit and the world on show are known to allow.
  const add = (type: ConstraintSpec['type']): void => {
    const spec = blankConstraint(type);
    const known = {
      ...('cells' in spec && { cells: endsOf(size, worldOnShow()) }),
      ...('material' in spec && { material: materials[0] }),
      ...(type === 'connected' && !canWalk && { modules: [] }),
    };
    change('Add a constraint', [...constraints, { ...spec, ...known } as ConstraintSpec], constraints.length);
  };
  const suitsKit = (type: ConstraintSpec['type']): boolean => {
    const { needs } = CONSTRAINTS[type];
    return needs === undefined || (needs === 'corners' ? materials.length > 0 : canWalk);
  };
  const menu = (
    <Menu variant="ghost" icon={Plus} label="Add" aria-label="Add a constraint">
      {TYPES.filter(suitsKit).map((type) => (
        <MenuItem key={type} onClick={() => add(type)}>
          {CONSTRAINTS[type].title}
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
              summary={describeConstraint(spec)}
              isOpen={index === open}
              onToggle={() => setOpen(index === open ? undefined : index)}
              onRemove={() => change('Remove a constraint', constraints.toSpliced(index, 1))}
            >
              <ConstraintForm
                fields={CONSTRAINTS[spec.type].fields}
                values={{ ...spec }}
                starts={{ box }}
                onChange={(next) =>
                  change('Change a constraint', constraints.with(index, next as unknown as ConstraintSpec), index)
                }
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
