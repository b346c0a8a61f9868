// What the studio shares with the baker in order to open and edit kits. Not a public entry point.
export { looksSymmetric } from '../geometry/symmetry.ts';
export { propose } from '../infer/infer.ts';
export { hasSockets } from '../infer/modules.ts';
export type { ProposedShape, ProposedSocket } from '../infer/proposals.ts';
export { type Survey, survey, withGrid } from '../infer/survey.ts';
export { cellsOf, turnedSize } from '../learn/example.ts';
export { faceArea, parseExclusion, socketsOf } from './faults.ts';
export { ONE_CELL, sourcesOf } from './kit.ts';
export { checkBytes, FILE_LIMITS } from './limits.ts';
export { locateKit } from './locate.ts';
export { fileNameOf, folderOf, isClutter, isModel, withoutEndings } from './paths.ts';
