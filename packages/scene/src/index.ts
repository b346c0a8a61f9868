export type { Generation, GenerationOptions, Stream } from './generation/generation.ts';
export { WorldGenerator } from './generation/generator.ts';
export type { Outcome, Progress } from './generation/session.ts';
export { BakedKit, type KitGenerationOptions, loadKit, NoWorldError } from './kit.ts';
export { loadPieces } from './pieces/load.ts';
export { Pieces } from './pieces/pieces.ts';
export type { Changes, Layout } from './world/frames.ts';
export { type Cell, WorldObject } from './world/WorldObject.ts';
