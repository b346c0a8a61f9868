import type { Odds } from '../kernel/odds.ts';

/** Lasting factors on the weights, by place. Cells under the same factors form a zone, and share its odds. */
export class Zones {
  /** By cell. Zone 0 has no factors. */
  private readonly zoneOf: Int32Array;
  /** By zone, the zone that it was split from, and the factors that it adds. */
  private readonly splits: { parent: number; factors: ArrayLike<number> }[] = [{ parent: 0, factors: [] }];
  /** By the plain odds and by zone, once a tile has been drawn there. */
  private readonly known = new WeakMap<Odds, Odds[]>();
  private odds: Odds[] = [];

  constructor(cellCount: number) {
    this.zoneOf = new Int32Array(cellCount);
  }

  add(cells: ArrayLike<number>, factors: ArrayLike<number>): void {
    const { zoneOf, splits } = this;
    const children = new Int32Array(splits.length);
    for (let index = 0; index < cells.length; index++) {
      const parent = zoneOf[cells[index]];
      // A cell that is listed twice has moved already.
      if (parent >= children.length) continue;
      children[parent] ||= splits.push({ parent, factors }) - 1;
      zoneOf[cells[index]] = children[parent];
    }
  }

  /** The odds in a cell, given those that hold where no factor does. */
  oddsAt(cell: number, plain: Odds): Odds {
    if (this.odds[0] !== plain) {
      this.odds = this.known.get(plain) ?? [plain];
      this.known.set(plain, this.odds);
    }
    return this.oddsOf(this.zoneOf[cell]);
  }

  private oddsOf(zone: number): Odds {
    const { odds, splits } = this;
    odds[zone] ??= this.oddsOf(splits[zone].parent).scaledBy(splits[zone].factors);
    return odds[zone];
  }
}
