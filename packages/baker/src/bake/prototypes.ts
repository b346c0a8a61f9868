import { cellCount, type Grid, type Prototype } from '#model';
import { type KitModule, ONE_CELL, pieceName } from '../schema/kit.ts';
import type { Variant } from './variants.ts';

/** What every prototype of a module says alike: its tags, and what it shows. */
function contentOf(module: KitModule): Partial<Prototype> {
  const { offset, tags, alternatives = [], props = [] } = module;
  const content: Partial<Prototype> = {};
  const model = pieceName(module);
  if (tags?.length) content.tags = tags;
  if (model !== undefined) content.model = model;
  if (offset?.some(Boolean)) content.offset = offset;
  if (alternatives.length > 0)
    content.alternatives = alternatives.map((each) => ({ model: pieceName(each) as string, weight: each.weight ?? 1 }));
  if (props.length > 0)
    content.props = props.map((each) => ({ model: pieceName(each) as string, chance: each.chance ?? 0.5 }));
  return content;
}

/** The table's entry for each group of one module's variants. */
export function prototypesOf(grid: Grid, groups: Variant[][]): Prototype[] {
  const { name, module } = groups[0][0];
  const { size = ONE_CELL, walkable } = module;
  const content = contentOf(module);
  return groups.map((group) => {
    const { mirrored, part, ports, corners } = group[0];
    const sockets: Prototype['sockets'] = {};
    for (const face of grid.faces) if (ports[face].label) sockets[face] = ports[face].label;
    const prototype: Prototype = { module: name, turns: group.map(({ turn }) => turn), sockets };
    if (corners) prototype.corners = corners;
    if (mirrored) prototype.mirrored = true;
    if (cellCount(size) > 1) Object.assign(prototype, { size, part });
    if (walkable?.length) prototype.walkable = grid.faces.filter((face) => ports[face].walkable);
    return Object.assign(prototype, content);
  });
}
