export { Endless, type WindowResult } from './endless.ts';
export { PITCH } from './passes.ts';
