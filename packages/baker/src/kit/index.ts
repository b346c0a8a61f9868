// What the studio shares with the baker in order to open and edit kits. Not a public entry point.
export { looksSymmetric } from '../geometry/symmetry.ts';
export { faceArea, parseExclusion, socketsOf } from './faults.ts';
export { ONE_CELL, sourcesOf } from './kit.ts';
export { checkBytes, FILE_LIMITS } from './limits.ts';
export { locateKit } from './locate.ts';
export { fileNameOf, folderOf, isClutter, isModel, withoutEndings } from './paths.ts';
