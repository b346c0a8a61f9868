export { brush, type Stroke } from './brush.ts';
export { type Choice, choicesAt } from './choices.ts';
export { type Reroll, reroll } from './reroll.ts';
