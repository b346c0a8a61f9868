import { isWalled } from '../geometry/solid.ts';
import type { KitPair } from '../schema/kit.ts';
import { isOpen, profileOf } from './group.ts';
import type { Labelled } from './label.ts';
import { groupsAt, isAll, isOneCell, isPlain, type Role, sidesOf } from './roles.ts';

/** The side sockets from which some row of modules leads out into the open air. */
function leadingOutside(roles: Role[]): Set<Labelled> {
  const sockets = roles.map((role) => sidesOf(role).map(({ group }) => group));
  const reached = new Set(sockets.flat().filter(isOpen));
  for (const group of reached)
    for (const sides of sockets) if (sides.includes(group)) for (const other of sides) reached.add(other);
  return reached;
}

/**
 * A kit's closed blocks, and the roofs and slabs for them. No piece ends them toward the air, so their sides must be
 * finished walls as much as they are joints.
 */
export function blocksOf(roles: Role[]): Set<Role> {
  const outside = leadingOutside(roles);
  const sealed = roles.filter((role) => role.mesh && isAll(role, (group) => !outside.has(group)));
  const canStack = sealed.some((role) => groupsAt(role, 'top').every((group) => profileOf(group).solid));
  return new Set(sealed.filter((role) => canStack && isOneCell(role) && isAll(role, isPlain)));
}

/** The sides of walls that stand along the edge of their cell, and show nothing there but their backs. */
export const backsOf = (roles: Role[]): Role['faces'] =>
  roles
    .filter((role) => role.mesh && isOneCell(role))
    .flatMap(sidesOf)
    .filter(({ mesh, cell, face }) => mesh && isWalled(mesh, cell, face));

/** Lets each of some modules stand, any way round, beside each of some sides. */
export const pairsBeside = (sides: Role['faces'], neighbours: string[]): KitPair[] =>
  sides.flatMap(({ module: a, face: aFace, cell }) =>
    neighbours.filter((b) => b !== a).flatMap((b) => cell.grid.sides.map((bFace) => ({ a, aFace, b, bFace }))),
  );
