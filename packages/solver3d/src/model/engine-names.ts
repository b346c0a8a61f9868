// Game engines read a node's job from its name. Godot overlooks the numbers that editors add to the name of a copy.
const withEnding = (endings: string): RegExp => new RegExp(`[-_$](${endings})[\\d._\\s]*$`, 'i');

const UNREAL_COLLISION = /^U(BX|CP|CX|SP)_/i;
const COLLISION_ONLY = withEnding('(conv)?colonly');
const UNSEEN = withEnding('navmesh|occonly');
const NOT_IMPORTED = withEnding('noimp');
const OTHER_JOBS = [withEnding('(conv)?col|occ|rigid|vehicle|wheel|lod\\d'), /^SOCKET_|colli(der|sion)/i];

/** A shape that blocks the way and is not drawn. */
export const isCollisionOnly = (name: string): boolean => COLLISION_ONLY.test(name) || UNREAL_COLLISION.test(name);

/** A node that Godot leaves out, with all below it. */
export const isNotImported = (name: string): boolean => NOT_IMPORTED.test(name);

/** A node whose own mesh an engine does not draw. */
export const isUndrawn = (name: string): boolean => isCollisionOnly(name) || isNotImported(name) || UNSEEN.test(name);

/** A name by which Godot, Unreal or Unity, or a common import script for one, gives a mesh a job besides being seen. */
export const hasEngineName = (name: string): boolean => isUndrawn(name) || OTHER_JOBS.some((job) => job.test(name));
