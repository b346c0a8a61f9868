import { cellCount, gridOf, type Prototype } from '#model';
import { type Kit, ONE_CELL } from '../schema/kit.ts';
import { contentOf } from './content.ts';
import type { Variant } from './variants.ts';

/** The table's entry for each group of one module's variants. */
export function prototypesOf(kit: Kit, groups: Variant[][]): Prototype[] {
  const { name, module } = groups[0][0];
  const { size = ONE_CELL, walkable } = module;
  const [grid, content] = [gridOf(kit), contentOf(kit, name)];
  return groups.map((group) => {
    const { mirrored, part, ports, corners } = group[0];
    const sockets: Prototype['sockets'] = {};
    for (const face of grid.faces) if (ports[face].label) sockets[face] = ports[face].label;
    const prototype: Prototype = { module: name, turns: group.map(({ turn }) => turn), sockets };
    if (corners) prototype.corners = corners;
    if (module.color) prototype.color = module.color;
    if (mirrored) prototype.mirrored = true;
    if (cellCount(size) > 1) Object.assign(prototype, { size, part });
    if (walkable?.length) prototype.walkable = grid.faces.filter((face) => ports[face].walkable);
    return Object.assign(prototype, content);
  });
}
