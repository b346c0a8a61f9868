export { Level, type Passage, type Room, type SpawnOptions, type WalkOptions } from './level.ts';
