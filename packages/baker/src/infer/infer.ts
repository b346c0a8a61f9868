import { InputError } from '#model';
import { isImageKit, pieceName, type Source, sourcesOfKit } from '../schema/kit.ts';
import { isAuthored, withModules } from '../schema/modules.ts';
import { type Built, build, groundsOf } from './blueprints/build.ts';
import { type Flaw, judge } from './judge.ts';
import type { Kind } from './kinds.ts';
import { likelyKinds } from './likely-kinds.ts';
import { shareOf } from './pack/lists.ts';
import { allSpecimens, chosenRoles, type Pack, type Steering, understand } from './pack/pack.ts';
import type { Role } from './pack/roles.ts';
import { roleOfWords } from './pack/words.ts';
import { type Inference, propose, type SocketOptions } from './propose.ts';
import { type Opened, survey } from './survey.ts';
import { groundThemes, inTheme, joinThemes } from './themed.ts';

export { type Inference, propose };

/** A world should show so many of a pack's models, or a quarter of a small pack. */
const FEWEST_SHOWN = 10;

export interface InferOptions extends SocketOptions, Steering {
  /** The kind of world. By default, the one that the pack looks made for. */
  as?: Kind;
  /** The theme of the first world, one of `pack.themes`. */
  theme?: string;
}

/** What a pack was taken for. */
export interface Reading {
  kind: Kind;
  /** The themes that there are to choose from. */
  themes: string[];
  theme?: string;
  /** `used` says whether the kit has the model. */
  models: { name: string; source: Source; role: Role; theme?: string; used: boolean }[];
}

/** What the kit's sample worlds are like. */
export interface Verdict {
  isPoor: boolean;
  /** The part of the pack's models, from 0 to 1, that they show. */
  shown: number;
  faults: Flaw[];
}

export interface PackInference extends Inference {
  pack: Reading;
  verdict: Verdict;
}

type Attempt = Inference & Omit<Reading, 'models'> & { lacks: string[] };

/** Whether the user has begun a kit of their own, which a blueprint would throw away. */
const isBegun = ({ kit, assumed }: Opened): boolean =>
  isImageKit(kit) ||
  !assumed.includes('cellSize') ||
  kit.recipe !== undefined ||
  Object.values(kit.modules).some(isAuthored);

/** Takes every model for a module, but for those that the user gave another role. */
function asModules(opened: Opened, chosen: Map<string, Role>, options: InferOptions): Attempt {
  const kit = withModules(opened.kit, (module, name) => (chosen.get(name) === 'unused' ? undefined : module));
  return { ...propose(survey({ ...opened, kit }), options), kind: 'modules', themes: [], lacks: [] };
}

/** Follows the blueprint of a kind; or says what the pack would need for it. */
function byBlueprint(pack: Pack, kind: Exclude<Kind, 'modules'>, wanted?: string): Attempt | string {
  const isWalled = kind === 'rooms' || kind === 'buildings';
  const named = new Set(pack.models.flatMap(({ theme, role }) => (role === 'wall' && theme) || []));
  const themes = isWalled ? [...named] : groundThemes(pack);
  if (wanted !== undefined && !themes.includes(wanted))
    throw new InputError(
      `The pack has no theme "${wanted}". ${themes.length > 0 ? `It has ${themes.join(', ')}.` : 'It has none.'}`,
    );
  const order = new Set([wanted ?? [], isWalled || themes.length < 2 ? [] : themes].flat());
  const buildFrom = (part: Pack): Built | string => build(part, kind, groundsOf(part)[0]);
  const builds =
    order.size > 0 ? [...order].map((theme) => buildFrom(inTheme(pack, theme, themes))) : [buildFrom(pack)];
  const [first] = builds;
  if (typeof first === 'string') return first;
  const kits = new Map(
    [...order].flatMap((theme, at) => {
      const built = builds[at];
      return typeof built === 'string' || (at > 0 && built.lacks.length > 0) ? [] : [[theme, built.kit] as const];
    }),
  );
  const [theme] = order;
  return {
    kit: kits.size > 1 ? joinThemes(kits) : first.kit,
    lacks: first.lacks,
    sockets: [],
    setAside: [],
    kind,
    theme,
    themes: themes.length > 1 || isWalled ? themes : [],
  };
}

function verdictOn({ kit, kind, lacks }: Attempt, opened: Opened, models: Reading['models'], pack?: Pack): Verdict {
  if (isImageKit(kit)) return { isPoor: false, shown: 1, faults: [] };
  const { faults, shown } = judge(kit, opened.models);
  const count = models.filter(({ source }) => shown.has(pieceName(source) ?? '')).length;
  const wanted = pack?.models.filter(({ role, isChosen }) => !isChosen || role !== 'unused') ?? models;
  for (const message of lacks)
    faults.push({ code: 'lacking', message, advice: 'Give such models their role, or choose another kind of world.' });
  if (shown.size > 0 && count < Math.min(FEWEST_SHOWN, wanted.length / 4))
    faults.push({
      code: 'little-shown',
      message: `The worlds show only ${count} of ${wanted.length} models.`,
      advice: 'Give the others their roles, or choose another kind of world.',
    });
  const isNameless = pack && shareOf(pack.models, ({ words, isChosen }) => isChosen || roleOfWords(words)) < 0.1;
  if (isNameless && kind === 'modules' && !isBegun(opened) && shareOf(models, ({ used }) => used) < 0.6)
    faults.push({
      code: 'guessed',
      message: 'Neither the names nor the shapes of the models say what kind of world they make.',
      advice: 'Choose the kind of world, and give the ground or the walls their role.',
    });
  return { isPoor: faults.length > 0, shown: count / Math.max(1, models.length), faults };
}

/**
 * Makes a kit of an asset pack, and judges its sample worlds. In a kit that was begun by hand it only fills in what is
 * missing. Throws an `InputError` when the models fit no grid.
 *
 * @example
 * const { kit, verdict } = infer(await readPack(files), { roles: { 'barrel*': 'prop' } });
 * const { world } = generate(bake(kit));
 */
export function infer(opened: Opened, options: InferOptions = {}): PackInference {
  const specimens = allSpecimens(opened);
  const chosen = chosenRoles(specimens, options);
  const pack = understand(
    specimens,
    chosen,
    options.as !== undefined && options.as !== 'hexagons' && options.as !== 'terrain',
  );
  const kinds: Kind[] = options.as ? [options.as] : pack && !isBegun(opened) ? likelyKinds(pack) : [];
  const finish = ({ lacks, kind, themes, theme, ...proposal }: Attempt): PackInference => {
    const used = new Set(sourcesOfKit(proposal.kit).map(pieceName));
    const roles = new Map(pack?.models.map((model) => [model.name, model]));
    const models = specimens.map(({ name, source }) => ({
      name,
      source,
      role: roles.get(name)?.role ?? 'unused',
      theme: roles.get(name)?.theme,
      used: used.has(pieceName(source)),
    }));
    return {
      ...proposal,
      pack: { kind, themes, theme, models },
      verdict: verdictOn({ ...proposal, lacks, kind, themes }, opened, models, pack),
    };
  };
  const attempts: Attempt[] = [];
  for (const kind of kinds.filter((each) => each !== 'modules')) {
    const attempt = pack ? byBlueprint(pack, kind, options.theme) : 'models that share a grid';
    if (typeof attempt === 'string' && options.as)
      throw new InputError(
        `A world of ${kind} needs ${attempt}, and none was found. Give the models their roles, or choose another kind.`,
      );
    if (typeof attempt === 'string') continue;
    if (opened.kit.up) attempt.kit.up = opened.kit.up;
    if (attempt.lacks.length === 0) return finish(attempt);
    attempts.push(attempt);
  }
  // A blueprint that lacks something is still better than taking loose things for modules.
  const isModular =
    kinds.includes('modules') &&
    pack &&
    shareOf(pack.models, ({ role }) => role === 'ground' || role === 'track') > 0.6;
  return finish(attempts.length > 0 && !isModular ? attempts[0] : asModules(opened, chosen, options));
}
