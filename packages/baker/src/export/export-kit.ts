import { Draft, type Tree } from '../io/gltf/draft.ts';
import { type Models, piecesOf } from '../io/gltf/models.ts';
import { writeStamped } from '../io/gltf/stamp.ts';
import { flatExtras } from '../schema/extras.ts';
import { type Kit, ONE_CELL, pieceName, type Source } from '../schema/kit.ts';

/** A whole kit as one GLB that reads back as the same kit: its modules laid out on a table, with sockets in `extras`. */
export function exportKit(kit: Kit, models: Models): Promise<Uint8Array<ArrayBuffer>> {
  const { modules, modelExtras: _, cellSize, pivot, ...settings } = kit;
  const [draft, pieces] = [new Draft(models), piecesOf(models)];
  const trees: Tree[] = [];
  function add(name: string, source: Source, extras: Record<string, unknown>): void {
    const tops = pieces.get(pieceName(source) ?? '')?.listChildren() ?? [];
    trees.push({ name, extras, children: tops.map((top) => draft.tree(top)) });
  }
  for (const [name, module] of Object.entries(modules)) {
    add(name, module, flatExtras(module));
    for (const each of module.alternatives ?? [])
      add(`${name} alternative`, each, { alternative_of: name, weight: each.weight });
    for (const each of module.props ?? []) add(`${name} prop`, each, { prop_of: name, chance: each.chance });
  }
  const pitch = 1 + Math.max(1, ...Object.values(modules).flatMap(({ size = ONE_CELL }) => [size[0], size[2]]));
  const columns = Math.ceil(Math.sqrt(trees.length));
  for (const [index, tree] of trees.entries())
    tree.translation = [(index % columns) * pitch * cellSize[0], 0, Math.floor(index / columns) * pitch * cellSize[2]];
  const extras = { cell_size: cellSize, pivot, kit_json: JSON.stringify(settings) };
  return writeStamped(
    draft,
    trees.map((tree) => ({ tree })),
    { name: 'Kit', extras },
  );
}
