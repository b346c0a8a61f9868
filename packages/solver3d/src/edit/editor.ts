import type { Explained } from '../explain/explain.ts';
import { cellIndex, type Vec3 } from '../grid/places.ts';
import { cellNamed, prototypesByTile } from '../model/names.ts';
import { entryOf } from '../model/pieces.ts';
import type { Pin, SettledRecipe } from '../model/recipe.ts';
import type { Prototype, Table } from '../model/table.ts';
import type { Mark, PaletteEntry, World } from '../model/world.ts';
import { marksOf, worldOf } from '../table/conclude.ts';
import { paletteOf } from '../table/palette.ts';
import { tilesPinned } from '../table/pins.ts';
import type { RunOptions } from '../table/problem-of.ts';
import { asAsked, settle } from '../table/settle.ts';
import { tableHash } from '../table/table-hash.ts';
import { brushing, type Stroke } from './brush.ts';
import { type Block, building } from './build.ts';
import { type Choice, choicesIn } from './choices.ts';
import { type Attempt, type Contents, LocalSolver } from './local-solver.ts';
import { Materials } from './materials.ts';
import { withMirrorImages } from './reach.ts';
import { marksIn, recipeOf, tilesIn } from './read-world.ts';
import { type Edit, explainRefusal } from './refusal.ts';
import { type Reroll, rerolling } from './reroll.ts';

/** The indices of the cells that an edit changed; or why it was refused, and then there are none. */
export type EditResult = ({ status: 'solved' } | Explained) & { changed: number[] };

/** One step of the history: contents, with the turn that each cell shows. */
interface Step extends Contents {
  cells: { cell: number; tile: number; turn: number }[];
}

/**
 * A world that is open for editing. Each edit keeps the kit's sockets and the world's recipe, changes only cells near
 * it, and costs the same in a world of any size. One that cannot be made so changes nothing, and says why; finding that
 * out opens the whole world again a few times.
 *
 * @example
 * const editor = new Editor(table, world);
 * const { status, changed } = editor.brush({ module: '#road', cells: [[4, 0, 4], [5, 0, 4]] });
 * editor.undo();
 */
export class Editor {
  private readonly table: Table;
  private readonly hash: string;
  private readonly local: LocalSolver;
  private readonly prototypes: Prototype[];
  /** By cell. A tile stands for all the turns that its sockets don't tell apart. */
  private readonly turns: Uint8Array;
  /** For each edit, what it replaced; and for each undo. */
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];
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
    return this.record(this.stepAfter(outcome, pinsPaint));
  }

  private stepAfter({ paint = [] }: Attempt, pinsPaint: boolean): Step {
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

  private record(step: Step): EditResult {
    this.future.length = 0;
    const result = this.remember(step, this.past);
    this.local.keep(step);
    return result;
  }

  private travel(from: Step[], to: Step[]): EditResult {
    const step = from.pop();
    if (!step) return { status: 'solved', changed: [] };
    const result = this.remember(step, to);
    this.local.restore(step);
    return result;
  }

  /** Puts all that a step is about to replace on a stack, and takes its turns. */
  private remember({ cells }: Step, stack: Step[]): EditResult {
    const { turns, prototypes } = this;
    const { tiles, recipe, marks } = this.local;
    const changed = cells
      .filter(({ cell, tile, turn }) => prototypes[tile] !== prototypes[tiles[cell]] || turn !== turns[cell])
      .map(({ cell }) => cell);
    stack.push({ cells: cells.map(({ cell }) => ({ cell, tile: tiles[cell], turn: turns[cell] })), recipe, marks });
    for (const { cell, turn } of cells) turns[cell] = turn;
    this.snapshot = undefined;
    return { status: 'solved', changed: changed.sort((a, b) => a - b) };
  }
}
