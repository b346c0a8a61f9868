import { InputError } from '#model';

/** The endings of the models that can be read. Of one model in several formats, the earliest is used. */
export const MODEL_FORMATS = ['glb', 'gltf', 'fbx', 'obj', 'vox'];

const MODEL_ENDINGS = new RegExp(`(\\.(${MODEL_FORMATS.join('|')}))+$`, 'i');

/** In small letters, and without the dot. */
export const endingOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '';

/** Windows and macOS overlook letter case and how accents are composed, so kits do too. */
export const fold = (path: string): string => path.normalize().toLowerCase();

export const isImage = (path: string): boolean => /\.png$/i.test(path);

export const isModel = (path: string): boolean => MODEL_ENDINGS.test(path);

export const isGltf = (path: string): boolean => /\.gl(b|tf)$/i.test(path);

/** What archivers, editors and version control leave in a folder. */
export const isClutter = (path: string): boolean => /(^|\/)(\.|(__MACOSX|node_modules)(\/|$))/.test(path);

/** Up to and including the last `/`. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const fileNameOf = (path: string): string => path.slice(folderOf(path).length);

/** `a/wall.gltf.glb` is `a/wall`. */
export const withoutEndings = (path: string): string =>
  path.replace(isModel(path) ? MODEL_ENDINGS : /\.(png|xml|json|tm[xj]|vox)$/i, '');

/** Where a lone model, or an imported file, keeps its edits. */
export const sidecarOf = (model: string): string => `${withoutEndings(model)}.kit.json`;

/** The path within the kit of something that the file `from` refers to. Refuses whatever lies outside the kit. */
export function resolvePath(from: string, reference: string): string {
  const refuse = (why: string): InputError => new InputError(`${from}: "${reference}" ${why}.`);
  if (/^(?!file:)([a-z][a-z\d+.-]+:)?[/\\]{2}/i.test(reference))
    throw refuse('points at the network; a kit may only use files in its own folder');
  const outside = "leaves the kit's folder; move the file into it";
  if (/^([/\\]|[a-z]:|file:)/i.test(reference)) throw refuse(outside);
  const steps: string[] = [];
  for (const step of (folderOf(from) + reference).split(/[/\\]/)) {
    if (step === '..' && steps.pop() === undefined) throw refuse(outside);
    if (step !== '..' && step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

export const isTiledMap = (path: string): boolean => /\.tm[xj]$/i.test(path);

export const isVox = (path: string): boolean => /\.vox$/i.test(path);
