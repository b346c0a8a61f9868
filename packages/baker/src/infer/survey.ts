import { type Face, InputError } from '#model';
import { type Mesh, pieceMesh } from '../geometry/mesh.ts';
import type { Models } from '../gltf/models.ts';
import type { Kit, KitModule } from '../kit/kit.ts';
import type { OpenedKit } from '../kit/read-kit.ts';
import { findLayout, fit, type Layout, layoutOf } from './grid.ts';
import { facesOf, type Group, groupShapes, isJoint, isOpen } from './group.ts';
import { moduleFaces } from './module-faces.ts';
import { type Aside, findMisfits, findProps } from './props.ts';
import { type Shape, shapesOf } from './shapes.ts';

/** What measuring a kit's models shows. It is the slow part of inference, and the same at every strictness. */
export interface Survey {
  /** The kit with its grid found, its modules fitted into it and its props taken out. */
  kit: Kit;
  models: Models;
  shapes: Shape[];
  /** Whether the modules are made to stand on one another. */
  isLayered: boolean;
  setAside: Aside[];
  /** The modules with no mesh that were added, in case the kit needs them. */
  blanks: string[];
}

export const hasSockets = ({ sockets = {} }: KitModule): boolean => Object.keys(sockets).length > 0;

/** Whether the user has said anything of a module but where its model is. */
export const isAuthored = ({ model: _model, node: _node, ...fields }: KitModule): boolean =>
  Object.keys(fields).length > 0;

function findGrid({ kit, assumed }: Pick<OpenedKit, 'kit' | 'assumed'>, meshes: Mesh[]): Layout {
  const isGiven = (setting: 'cellSize' | 'pivot'): boolean => !assumed.includes(setting);
  if (meshes.length === 0 || (isGiven('cellSize') && isGiven('pivot'))) return layoutOf(kit);
  if (isGiven('cellSize') && Object.values(kit.modules).some(hasSockets)) return layoutOf(kit);
  const layout = findLayout(meshes, isGiven('cellSize') ? kit.cellSize : undefined);
  return isGiven('pivot') ? { ...layout, pivot: kit.pivot } : layout;
}

const modulesAt = (groups: Group[], end: Face): Set<string> =>
  new Set(groups.flatMap(facesOf).flatMap(({ face, module, mesh }) => (mesh && face === end ? module : [])));

/** Walls alone could be stacked too, but a kit that is meant to be also has roofs or railings to end a stack with. */
function isMadeToStack(kit: Kit, groups: Group[]): boolean {
  const count = Object.keys(kit.modules).length;
  const openTopped = modulesAt(groups.filter(isOpen), 'top');
  const caps = [...modulesAt(groups.filter(isJoint), 'bottom')].filter((name) => openTopped.has(name));
  const bases = modulesAt(groups.filter(isJoint), 'top');
  return (kit.recipe?.size?.[1] ?? 1) > 1 || (caps.length >= count / 10 && bases.size >= count / 6);
}

function withModules(kit: Kit, change: (module: KitModule, name: string) => KitModule | undefined): Kit {
  const entries = Object.entries(kit.modules).map(([name, module]) => [name, change(module, name)]);
  return { ...kit, modules: Object.fromEntries(entries.filter(([, module]) => module)) };
}

/** Adds air and a solid, as far as a kit with no sockets lacks modules with no mesh. */
function withBlanks(kit: Kit, models: Models): { kit: Kit; blanks: string[] } {
  const modules = Object.values(kit.modules);
  const unseen = modules.filter((module) => module.image === undefined && !pieceMesh(models, module)).length;
  const blanks = ['air', 'solid'].slice(modules.some(hasSockets) ? 2 : unseen).map((name) => {
    while (Object.hasOwn(kit.modules, name)) name += '_';
    return name;
  });
  return {
    kit: { ...kit, modules: { ...kit.modules, ...Object.fromEntries(blanks.map((name) => [name, {}])) } },
    blanks,
  };
}

/** Measures a kit's models: their grid, which of them are modules, and what each shows on every face. */
export function survey(opened: Pick<OpenedKit, 'kit' | 'models' | 'assumed'>): Survey {
  const { models } = opened;
  const meshOf = (name: string): Mesh | undefined => pieceMesh(models, opened.kit.modules[name]);
  const names = Object.keys(opened.kit.modules);
  const meshes = names.flatMap((name) => meshOf(name) ?? []);
  if (meshes.length === 0) throw new InputError("No grid can be found: none of the kit's modules has a mesh.");
  const layout = findGrid(opened, meshes);
  const { cellSize, pivot } = layout;
  const bare = new Map(
    names
      .filter((name) => meshOf(name) && !isAuthored(opened.kit.modules[name]))
      .map((name) => [name, meshOf(name) as Mesh]),
  );
  const setAside = findMisfits(bare, cellSize);
  const { kit: whole, blanks } = withBlanks({ ...opened.kit, cellSize, pivot }, models);

  const measure = (left: Aside[], storeys: boolean): Pick<Survey, 'kit' | 'shapes'> => {
    const without = new Set(left.map(({ module }) => module));
    const kit = withModules(whole, (module, name) => {
      if (without.has(name)) return undefined;
      const mesh = pieceMesh(models, module);
      return mesh && !hasSockets(module) && !module.size ? { ...fit(mesh, layout, storeys), ...module } : module;
    });
    return { kit, shapes: shapesOf(moduleFaces(kit, models)) };
  };
  const first = measure(setAside, false);
  const groups = groupShapes(first.shapes);
  const isLayered = isMadeToStack(first.kit, groups);
  setAside.push(...findProps(bare, groups, cellSize, isLayered));
  if (setAside.length === meshes.length)
    throw new InputError(`No grid can be found: no model reaches the side of a cell of ${cellSize.join(' x ')}.`);

  const { kit, shapes } = bare.size > 0 ? measure(setAside, isLayered) : first;
  return { kit, models, shapes, isLayered, setAside, blanks };
}
