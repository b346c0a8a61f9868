// A pack that has its ground in several themes, such as grass and snow, gets a kit for each. They become presets of one.
import { formatSocket, parseSocket, type Recipe } from '#model';
import type { Kit, KitModule } from '../schema/kit.ts';
import { groundsOf } from './blueprints/build.ts';
import { type Pack, withRole } from './pack/pack.ts';
import { PLAIN } from './pack/themes.ts';
import { PAVED, says } from './pack/words.ts';

/** A theme is one of the ground when so many tiles have it. */
const FEWEST_TILES = 5;

/** The themes that the ground comes in, the likeliest first. */
export function groundThemes(pack: Pack): string[] {
  const grounds = groundsOf(pack).filter(
    ({ bare }, at) => at === 0 || (bare.theme !== undefined && !says(bare, PAVED)),
  );
  const tilesOf = (theme?: string): number =>
    withRole(pack, 'ground').filter((model) => model.theme === theme && model.tile?.isWhole).length;
  const isOwn = (theme?: string): boolean =>
    theme === undefined ||
    grounds.some(
      ({ bare }) =>
        bare.theme === theme &&
        bare.words.length <= grounds[0].bare.words.length + 1 &&
        Math.abs(bare.size[1] - grounds[0].bare.size[1]) < pack.cell.width / 50,
    );
  return [...new Set(grounds.map(({ bare }) => bare.theme))]
    .filter((theme) => tilesOf(theme) >= FEWEST_TILES && isOwn(theme))
    .map((theme) => theme ?? PLAIN);
}

/** A pack without its rival themes. Where the theme has models of a role, plain ones of that role go too. */
export function inTheme(pack: Pack, theme: string, rivals: string[]): Pack {
  const roles = new Set(pack.models.flatMap((model) => (model.theme === theme ? model.role : [])));
  const belongs = ({ theme: own = PLAIN, role, isChosen }: Pack['models'][number]): boolean =>
    own === theme || (own === PLAIN ? isChosen || !roles.has(role) : !rivals.includes(own));
  return { ...pack, models: pack.models.filter(belongs) };
}

const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
  rename = (key: string) => key,
): Record<string, To> => Object.fromEntries(Object.entries(record).map(([key, value]) => [rename(key), change(value)]));

/** One kit with a preset for each theme. Its own recipe is that of the first. */
export function joinThemes(kits: Map<string, Kit>): Kit {
  const [first] = kits.values();
  const joined: Kit = { ...first, sockets: {}, modules: {}, dressing: {}, presets: {} };
  for (const [theme, kit] of kits) {
    const firstId = Object.keys(joined.sockets).length;
    const relabel = (label: string | string[]): string => {
      const socket = parseSocket(String(label));
      return socket && socket.kind !== 'edge' ? formatSocket({ ...socket, id: socket.id + firstId }) : String(label);
    };
    // A name may hold a theme by chance, as every theme's "rocks" holds "rock".
    const taken = new Set(Object.keys({ ...joined.modules, ...joined.dressing }));
    const own = (name: string): string =>
      kit === first || (name.includes(theme) && !taken.has(name)) ? name : `${name} (${theme})`;
    const ownModule = ({ sockets = {}, spots, exclude, ...module }: KitModule): KitModule => ({
      ...module,
      sockets: mapValues(sockets, relabel),
      ...(spots && { spots: spots.map((spot) => ({ ...spot, dressing: spot.dressing.map(own) })) }),
      ...(exclude && { exclude: mapValues(exclude, (names) => names.map(own)) }),
      theme,
    });
    const others = [...kits.keys()].filter((other) => other !== theme);
    const recipe: Recipe = {
      ...kit.recipe,
      border: mapValues(kit.recipe?.border ?? {}, relabel),
      weights: Object.fromEntries(others.map((other) => [`#${other}`, 0])),
    };
    Object.assign(
      joined.sockets,
      mapValues(
        kit.sockets,
        (info) => ({ ...info, name: own(info.name ?? '') }),
        (id) => String(Number(id) + firstId),
      ),
    );
    Object.assign(joined.modules, mapValues(kit.modules, ownModule, own));
    joined.dressing = { ...joined.dressing, ...mapValues(kit.dressing ?? {}, (dressing) => dressing, own) };
    joined.presets = { ...joined.presets, [theme]: recipe };
    if (kit === first) joined.recipe = recipe;
  }
  return joined;
}
