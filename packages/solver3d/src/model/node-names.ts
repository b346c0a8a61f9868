// The names by which Godot, Unreal and Unity give a mesh a job besides being seen.

/** Godot's suffixes. It looks past the number that a modelling tool gives a copy. */
const suffix = (words: string): RegExp => new RegExp(`[-_$](${words})[\\d._\\s]*$`, 'i');

/** Unreal's prefixes for collision shapes, all of which are convex. */
const UNREAL_COLLISION = /^U(CX|BX|SP|CP)_/i;
const CONVEX = suffix('convcol(only)?');
const CONCAVE = suffix('col(only)?');
const NAVIGATION = suffix('navmesh');
const IGNORED = suffix('noimp');
const UNDRAWN = suffix('(conv)?colonly|occonly|navmesh|noimp');
const OTHER_JOBS = suffix('occ|rigid|vehicle|wheel|lod\\d');
const COMMON_WORDS = /^SOCKET_|colli(der|sion)/i;

/** How a mesh of this name is to be bumped into, if it is a collision shape. */
export function collisionShapeOf(name: string): 'convex' | 'trimesh' | undefined {
  if (CONVEX.test(name) || UNREAL_COLLISION.test(name)) return 'convex';
  return CONCAVE.test(name) ? 'trimesh' : undefined;
}

/** Whether engines keep a mesh of this name out of sight. */
export const isUndrawn = (name: string): boolean => UNDRAWN.test(name) || UNREAL_COLLISION.test(name);

/** Whether a node of this name is dropped on import, with all that is below it. */
export const isIgnored = (name: string): boolean => IGNORED.test(name);

export const isNavigationMesh = (name: string): boolean => NAVIGATION.test(name);

/** The `n` of `Wall_LODn`. The lowest is the finest. */
export function levelOfDetail(name: string): number | undefined {
  const level = /[-_$]lod(\d)[\d._\s]*$/i.exec(name)?.[1];
  return level === undefined ? undefined : Number(level);
}

/** Whether an engine, or a common import script for one, looks for a node of this name. */
export const hasEngineName = (name: string): boolean =>
  isUndrawn(name) || collisionShapeOf(name) !== undefined || OTHER_JOBS.test(name) || COMMON_WORDS.test(name);
