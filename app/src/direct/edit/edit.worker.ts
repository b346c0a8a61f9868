import { expose } from 'comlink';
import { parseJson, readWorld } from '#baker';
import { brush, type Choice, choicesAt, type Reroll, reroll, type Stroke } from '#edit';
import type { Table, Vec3, World } from '#model';
import type { GenerateResult } from '#solver3d';

// Kept between edits, so that its rules are compiled once.
let table: Table;

const api = {
  readWorld: (bytes: Uint8Array, file: string): World => readWorld(parseJson(bytes, file), file),
  use(next: Table): void {
    table = next;
  },
  brush: (world: World, stroke: Stroke): GenerateResult => brush(table, world, stroke),
  reroll: (world: World, part: Reroll): GenerateResult => reroll(table, world, part),
  choicesAt: (world: World, at: Vec3): Choice[] => choicesAt(table, world, at),
};

export type EditApi = typeof api;

expose(api);
