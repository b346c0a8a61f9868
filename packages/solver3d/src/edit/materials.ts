import { isPrism } from '../grid/corners.ts';
import { materialsOf } from '../model/materials.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Prototype, Table } from '../model/table.ts';

/** What a kit's corners are made of, and which tiles have which. */
export class Materials {
  readonly empty: string[];
  /** Whether every module has the same corners at its top as at its bottom. */
  readonly isFlat: boolean;
  private readonly prototypes: Prototype[];
  /** The tiles that may be built with. */
  private readonly usable: number[];
  private readonly byCorners = new Map<string, number[]>();

  constructor(readonly table: Table) {
    this.prototypes = prototypesByTile(table);
    this.empty = materialsOf(table).empty;
    this.isFlat = this.prototypes.every(({ corners }) => isPrism(corners));
    this.usable = [...this.prototypes.keys()].filter((tile) => table.rules.weights[tile] > 0);
    for (const tile of this.usable) {
      const key = JSON.stringify(this.cornersOf(tile));
      this.byCorners.set(key, [...(this.byCorners.get(key) ?? []), tile]);
    }
  }

  cornersOf(tile: number): string[] | undefined {
    return this.prototypes[tile].corners;
  }

  /** The tiles with exactly these corners. */
  tilesOf(corners: string[]): number[] {
    return this.byCorners.get(JSON.stringify(corners)) ?? [];
  }

  /** The tiles with a material at the corners of these indices. */
  tilesWith(indices: number[], material: string): number[] {
    return this.usable.filter((tile) => indices.every((index) => this.cornersOf(tile)?.[index] === material));
  }
}
