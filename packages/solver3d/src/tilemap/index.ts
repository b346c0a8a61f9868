export type { Dims, Rule, SpriteSheetMap, Tile, WfcConfig, WfcState } from './config.ts';
export { WFC_COLLAPSE_COMPLETE, WFC_TILE_COLLAPSED } from './events.ts';
export { WFC } from './wfc.ts';
