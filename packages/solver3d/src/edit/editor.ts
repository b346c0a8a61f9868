import type { Explained } from '../explain/explain.ts';
import { cellIndex, type Vec3 } from '../grid/places.ts';
import { cellNamed, prototypesByTile } from '../model/names.ts';
import { entryOf } from '../model/pieces.ts';
import type { Pin, SettledRecipe } from '../model/recipe.ts';
import type { Prototype, Table } from '../model/table.ts';
import type { Mark, PaletteEntry, World } from '../model/world.ts';
import type { CellMark } from '../solver/index.ts';
import { marksOf, worldOf } from '../table/conclude.ts';
import { paletteOf } from '../table/palette.ts';
import { tilesPinned } from '../table/pins.ts';
import type { RunOptions } from '../table/problem-of.ts';
import { asAsked, settle } from '../table/settle.ts';
import { tableHash } from '../table/table-hash.ts';
import { brushing, type Stroke } from './brush.ts';
import { type Block, building } from './build.ts';
import { type Choice, choicesIn } from './choices.ts';
import { type Attempt, LocalSolver } from './local-solver.ts';
import { Materials } from './materials.ts';
import { withMirrorImages } from './reach.ts';
import { marksIn, recipeOf, tilesIn } from './read-world.ts';
import { type Edit, explainRefusal } from './refusal.ts';
import { type Reroll, rerolling } from './reroll.ts';

/** The indices of the cells that an edit changed; or why it was refused, and then there are none. */
export type EditResult = ({ status: 'solved' } | Explained) & { changed: number[] };

/** What some cells hold, and the recipe and the marks that go with that. */
interface Contents {
  cells: { cell: number; tile: number; turn: number }[];
  recipe: SettledRecipe;
  marks: CellMark[];
}

/**
 * A world that is open for editing. Each edit keeps the kit's sockets and the world's recipe, changes only cells near
 * it, and costs the same in a world of any size. One that cannot be made so changes nothing, and says why.
 *
 * @example
 * const editor = new Editor(table, world);
 * const { status, changed } = editor.brush({ module: '#road', cells: [[4, 0, 4], [5, 0, 4]] });
 * editor.undo();
 */
export class Editor {
  private readonly table: Table;
  private readonly hash: string;
  private local: LocalSolver;
  private readonly prototypes: Prototype[];
  /** By cell. A tile stands for all the turns that its sockets don't tell apart. */
  private readonly turns: Uint8Array;
  /** For each edit, what it replaced; and for each undo. */
  private readonly past: Contents[] = [];
  private readonly future: Contents[] = [];
  private snapshot?: World;
  private materials?: Materials;

  /** The world that is given is never changed. */
  constructor(kit: Table, world: World, options?: RunOptions) {
    const { table, recipe } = settle(kit, recipeOf(world), world.plan);
    this.table = table;
    this.hash = tableHash(kit);
    this.local = new LocalSolver(table, recipe, tilesIn(table, recipe, world), marksIn(world), options);
    this.prototypes = prototypesByTile(table);
    this.turns = Uint8Array.from(world.cells, (index) => world.palette[index].turn);
    this.snapshot = world;
  }

  /** The world as it stands, as plain data. The first read after an edit copies every cell; `entryAt` reads one. */
  get world(): World {
    if (this.snapshot) return this.snapshot;
    const { table, marks, turns } = this;
    const { recipe } = this.local;
    const palette = paletteOf(table, recipe, undefined, (cell) => turns[cell]);
    const world = worldOf(table, recipe, this.hash, palette, Uint16Array.from(this.local.tiles));
    this.snapshot = { ...world, ...(marks && { marks }) };
    return this.snapshot;
  }

  /** The world's marks, if its recipe has a quest. An edit may move them. */
  get marks(): Mark[] | undefined {
    const { marks, recipe } = this.local;
    return marks.length > 0 ? marksOf(recipe.size, marks) : undefined;
  }

  /** The world's recipe, with the pins that edits have left. */
  get recipe(): SettledRecipe {
    return asAsked(this.local.recipe);
  }

  /** What stands in the cell of this index. */
  entryAt(cell: number): PaletteEntry {
    return entryOf(this.prototypes[this.local.tiles[cell]], this.turns[cell]);
  }

  /** What could stand in a cell, if it were not pinned. */
  choicesAt(at: Vec3): Choice[] {
    return choicesIn(this.local, at);
  }

  /** Paints a module or a tag on some cells, and changes as little round them as it can. */
  brush(stroke: Stroke): EditResult {
    if (stroke.cells?.length === 0) return { status: 'solved', changed: [] };
    return this.make(brushing(stroke, this.local.recipe.size), stroke.pin);
  }

  /** Makes a box afresh, or all but that box. */
  reroll(reroll: Reroll): EditResult {
    return this.make(rerolling(reroll, this.local.solver.lattice));
  }

  /** Puts a block of a material at a corner of the grid, or removes one. The modules round it re-form. */
  build(block: Block): EditResult {
    this.materials ??= new Materials(this.table);
    return this.make(building(block, this.materials, this.local.solver.lattice));
  }

  /** Takes the pins off a cell, and leaves what stands there. */
  unpin(at: Vec3): EditResult {
    return this.record({
      cells: [],
      recipe: this.withoutPins([cellNamed(this.local.recipe.size, at)]),
      marks: this.local.marks,
    });
  }

  /** Takes back the last edit, if there is one. */
  undo(): EditResult {
    return this.travel(this.past, this.future);
  }

  /** Makes the last edit that was taken back again, unless another has been made since. */
  redo(): EditResult {
    return this.travel(this.future, this.past);
  }

  private make(edit: Edit, pinsPaint = false): EditResult {
    const { local } = this;
    const outcome = local.tryEach(edit.attempts(local));
    if (!outcome) return { ...explainRefusal(local, edit), changed: [] };
    return this.record(this.contentsAfter(outcome, pinsPaint));
  }

  private contentsAfter({ paint = [] }: Attempt, pinsPaint: boolean): Contents {
    const { table, local } = this;
    const cellOf = (pin: Pin): number => local.cellOf(pin);
    const colour = new Set(paint[0] && tilesPinned(table, paint[0]));
    // A way may cross a stroke, and there the paint has given way.
    const painted = paint.filter((pin) => colour.has(local.solver.tile(cellOf(pin))));
    const unpinned = this.withoutPins(paint.map(cellOf));
    const pinned = { ...unpinned, pins: [...(unpinned.pins ?? []), ...painted] };
    const turned = withMirrorImages(
      local.solver.lattice,
      pinned,
      painted.filter(({ turn }) => turn !== undefined).map(cellOf),
    );
    const { entries, indexOf } = paletteOf(table, pinned);
    const cells = [...new Set([...local.solver.changed(), ...turned])].map((cell) => {
      const tile = local.solver.tile(cell);
      return { cell, tile, turn: entries[indexOf(tile, cell)].turn };
    });
    return { cells, recipe: pinsPaint ? pinned : unpinned, marks: local.solver.marks };
  }

  private withoutPins(cells: number[]): SettledRecipe {
    const { recipe } = this.local;
    const cleared = new Set(cells);
    return recipe.pins
      ? { ...recipe, pins: recipe.pins.filter(({ at }) => !cleared.has(cellIndex(recipe.size, ...at))) }
      : recipe;
  }

  private record(contents: Contents): EditResult {
    this.future.length = 0;
    return this.write(contents, this.past);
  }

  private travel(from: Contents[], to: Contents[]): EditResult {
    const contents = from.pop();
    if (!contents) return { status: 'solved', changed: [] };
    const result = this.write(contents, to);
    const only = new Map(contents.cells.map(({ cell, tile }) => [cell, [tile]]));
    // A world that broke a rule when it was opened cannot be solved for, only opened again.
    if (!this.local.tryEach([{ cells: [...only.keys()], seed: 0, only }]))
      this.local = this.local.under(this.local.recipe);
    return result;
  }

  /** Puts contents in the world, and what they replace on a stack. */
  private write({ cells, recipe, marks }: Contents, stack: Contents[]): EditResult {
    const { local, turns, prototypes } = this;
    const { tiles } = local;
    const changed = cells
      .filter(({ cell, tile, turn }) => prototypes[tile] !== prototypes[tiles[cell]] || turn !== turns[cell])
      .map(({ cell }) => cell);
    stack.push({
      cells: cells.map(({ cell }) => ({ cell, tile: tiles[cell], turn: turns[cell] })),
      recipe: local.recipe,
      marks: local.marks,
    });
    for (const { cell, tile, turn } of cells) [tiles[cell], turns[cell]] = [tile, turn];
    Object.assign(local, { recipe, marks });
    this.snapshot = undefined;
    return { status: 'solved', changed: changed.sort((a, b) => a - b) };
  }
}
