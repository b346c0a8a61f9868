export { EndlessWorld, type EndlessWorldProps } from './EndlessWorld.tsx';
export { type EndlessState, useEndless } from './useEndless.ts';
export { useKit } from './useKit.ts';
export { usePieces } from './usePieces.ts';
export { useWorld, useWorldObject, type WorldOptions, type WorldState } from './useWorld.ts';
export { World, type WorldProps, WorldView } from './World.tsx';
