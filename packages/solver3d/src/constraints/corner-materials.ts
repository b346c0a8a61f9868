import { cornerColumns } from '../grid/corners.ts';
import type { Lattice } from '../grid/lattice.ts';
import type { SpecOf } from '../model/recipe.ts';
import { Areas } from './area.ts';
import type { Context } from './definition.ts';

/** Cells that are asked for the same materials, in the order of a prototype's corners. A corner may be asked for none. */
export interface Pattern {
  materials: (string | undefined)[];
  cells: number[];
}

/** Patterns by their materials, one after another. */
interface Branch {
  next: Branch[];
  pattern?: Pattern;
}

/** What shapes ask of each cell. At each corner the last shape that holds it wins. */
export function patternsOf(specs: SpecOf<'shape'>[], context: Context, lattice: Lattice): Pattern[] {
  const { columns, byCell } = cornerColumns(lattice);
  const levels = lattice.size[1] + 1;
  const names = [undefined, ...new Set(specs.map(({ material }) => material))];
  const asked = new Uint16Array(columns.length * levels);
  const areas = new Areas(columns, context);
  for (const spec of specs) {
    const material = names.indexOf(spec.material);
    areas.forEachIn(spec, levels, (column, lowest, highest) => {
      for (let level = lowest; level <= highest; level++) asked[column * levels + level] = material;
    });
  }

  const count = lattice.grid.corners.length;
  const askedAt = (column: number, layer: number, corner: number): number =>
    asked[byCell[column][corner % count] * levels + layer + +(corner >= count)];
  const patterns: Pattern[] = [];
  const root: Branch = { next: [] };
  for (let layer = 0, cell = 0; layer < lattice.size[1]; layer++)
    for (let column = 0; column < byCell.length; column++) {
      let branch = root;
      for (let corner = 0; corner < 2 * count; corner++) {
        const material = askedAt(column, layer, corner);
        branch.next[material] ??= { next: [] };
        branch = branch.next[material];
      }
      if (!branch.pattern) {
        const materials = Array.from({ length: 2 * count }, (_, corner) => names[askedAt(column, layer, corner)]);
        branch.pattern = { materials, cells: [] };
        patterns.push(branch.pattern);
      }
      branch.pattern.cells.push(cell++);
    }
  return patterns;
}
