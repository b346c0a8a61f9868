export { bake } from './bake/bake.ts';
export { loadModels, type Models, packModels, unpackModels } from './gltf/models.ts';
export { type Fault, faultsOf } from './kit/faults.ts';
export { type Files, filesOf } from './kit/files.ts';
export { FLAGS, type Flag, type Kit, type KitModule, type KitPair, pieceName, type Source } from './kit/kit.ts';
export { type OpenedKit, readKit } from './kit/read-kit.ts';
export { writeKit } from './kit/write-kit.ts';
export { filesOfZip, unzipKit } from './kit/zip.ts';
