export type { Generation, GenerationOptions } from './generation/generation.ts';
export { WorldGenerator } from './generation/generator.ts';
export type { Outcome, Progress } from './generation/session.ts';
export { BakedKit, type KitGenerationOptions, loadKit, NoWorldError } from './kit.ts';
export { loadPieces } from './pieces/load.ts';
export { Pieces } from './pieces/pieces.ts';
export { Walker, type WalkerInput } from './walk/walker.ts';
export { type Changes, type Layout, type Stream, streamWorld } from './world/stream.ts';
export { type Cell, WorldObject } from './world/WorldObject.ts';
