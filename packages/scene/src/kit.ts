import { InputError, type Recipe, type Table } from '#model';
import { EndlessObject, type EndlessOptions } from './endless/EndlessObject.ts';
import type { GenerationOptions } from './generation/generation.ts';
import { WorldGenerator } from './generation/generator.ts';
import { NoWorldError } from './NoWorldError.ts';
import { loadPieces } from './pieces/load.ts';
import type { Pieces } from './pieces/pieces.ts';
import { WorldObject } from './world/WorldObject.ts';

/** How `BakedKit.generate` runs. */
export interface KitGenerationOptions extends Omit<GenerationOptions, 'into' | 'paused'> {
  /** An object to fill, in place of a new one. */
  into?: WorldObject;
  /** Fills it cell by cell as the run goes, and not only at the end. */
  stream?: boolean;
}

/** How a kit starts its workers. */
export interface KitOptions {
  /** Starts a worker that calls `serveSolver`: for a strict content security policy, or constraints of your own. */
  spawn?: () => Worker;
}

/** A table with its models, and a worker to generate from them. */
export class BakedKit {
  private readonly generator: WorldGenerator;

  constructor(
    readonly table: Table,
    readonly pieces: Pieces,
    readonly options: KitOptions = {},
  ) {
    this.generator = new WorldGenerator(options.spawn);
  }

  /**
   * Generates a world in a worker. The recipe's keys are laid over the kit's own recipe.
   * Rejects with a `NoWorldError` when there is none.
   */
  async generate(recipe: Recipe = {}, options: KitGenerationOptions = {}): Promise<WorldObject> {
    const { table, pieces, generator } = this;
    const { into = new WorldObject(table, pieces), stream, ...rest } = options;
    const run = generator.start(table, { ...table.recipe, ...recipe }, { ...rest, into: stream ? into : undefined });
    const outcome = await run.outcome;
    if (outcome.status !== 'solved') throw new NoWorldError(outcome);
    await into.show(outcome.world, options.signal);
    return into;
  }

  /** An endless world, which streams in once it is given a point to `follow`. The recipe is laid over the kit's own. */
  endless(recipe: Recipe = {}, options?: EndlessOptions): EndlessObject {
    return new EndlessObject(
      this.table,
      this.pieces,
      { ...this.table.recipe, ...recipe },
      { ...this.options, ...options },
    );
  }

  /** Ends the worker and frees the models on the graphics card. Each world is disposed of on its own. */
  dispose(): void {
    this.generator.dispose();
    this.pieces.dispose();
  }
}

async function download(url: URL, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal });
  // Many servers answer for a missing file with their front page.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html'))
    throw new InputError(`${url}: the server has no such file (status ${response.status}).`);
  return response;
}

/** Every gzip file begins with this byte, and no JSON does. */
const GZIP_MARK = 0x1f;

/** A server may or may not have unpacked a `.gz` file on the way. */
async function jsonOf(response: Response): ReturnType<Response['json']> {
  const bytes = await response.arrayBuffer();
  const stream = new Blob([bytes]).stream();
  const isPacked = new Uint8Array(bytes)[0] === GZIP_MARK;
  return new Response(isPacked ? stream.pipeThrough(new DecompressionStream('gzip')) : stream).json();
}

async function downloadTable(url: URL, signal?: AbortSignal): Promise<Table & { models: string }> {
  const response = await download(url, signal);
  const table = await jsonOf(response).catch(() => signal?.throwIfAborted());
  if (table?.format !== 'mortise-table')
    throw new InputError(`${url}: this is not a baked table, or is cut off. "mortise bake" writes one.`);
  if (table.version > 1) throw new InputError(`${url}: a table of version ${table.version} needs a newer Mortise.`);
  if (typeof table.models !== 'string') throw new InputError(`${url}: this table names no models to draw.`);
  return table;
}

/**
 * Fetches a baked table, gzipped or not, and the models beside it.
 *
 * @example
 * const kit = await loadKit('town/table.json');
 * scene.add(await kit.generate({ size: [24, 6, 24], seed: 7 }));
 */
export async function loadKit(
  url: string | URL,
  { signal, ...options }: KitOptions & { signal?: AbortSignal } = {},
): Promise<BakedKit> {
  const tableUrl = new URL(url, globalThis.document?.baseURI);
  const table = await downloadTable(tableUrl, signal);
  const models = await download(new URL(encodeURIComponent(table.models), tableUrl), signal);
  return new BakedKit(table, await loadPieces(new Uint8Array(await models.arrayBuffer())), options);
}
