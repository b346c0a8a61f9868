export type { Stroke } from './brush.ts';
export type { Block } from './build.ts';
export type { Choice } from './choices.ts';
export { Editor, type EditResult } from './editor.ts';
export type { Reroll } from './reroll.ts';
export { brush, choicesAt, reroll } from './single-edits.ts';
