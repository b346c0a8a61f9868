// What makers of asset packs call things.
import type { Role } from './roles.ts';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

const NOUNS: [Role, Set<string>][] = Object.entries({
  ground: `ground terrain tile hex hexagon road street river water sea ocean lake coast shore beach sand cliff land
    pavement sidewalk asphalt lawn`,
  track: 'track circuit corridor pipe monorail railroad railway path',
  floor: 'floor flooring',
  wall: 'wall rampart',
  window: 'window',
  door: 'door doorway gate gateway entrance archway',
  pillar: 'pillar column pole',
  roof: 'roof rooftop',
  fence: 'fence hedge railing rail balustrade palisade',
  building: `building bld house home hut cabin cottage church chapel castle keep tower barracks tavern inn market shop
    store mill windmill lumbermill blacksmith farm barn hangar factory warehouse skyscraper station temple crypt tent
    stall grandstand garage mine well fountain dome silo depot module`,
  tree: 'tree pine palm oak birch willow fir spruce maple forest cactus',
  plant: 'plant grass bush shrub flower mushroom fern weed crop reed stump log foliage bamboo wheat corn',
  rock: 'rock stone boulder pebble mountain hill crystal meteor crater rubble dirt bone',
  furniture: `table chair stool bench bed desk sofa couch cabinet bookcase bookshelf wardrobe dresser counter throne chest
    trunk altar coffin anvil stove oven fridge sink bathtub toilet television`,
  prop: `barrel keg crate box sack pot vase bucket pallet cone sign statue campfire dumpster trash hydrant machine dish
    generator container cargo coin candle grave gravestone barrier hay resource target turret flag`,
  hanging: 'banner torch shield shelf shelve painting picture tapestry sconce poster mirror',
  light: 'light lamp lantern streetlight lightpost lamppost',
  vehicle: `vehicle car truck van bus taxi ambulance tractor motorcycle bike kart cart wagon wheelbarrow rover craft ship
    boat canoe train tram ufo siege catapult ballista trebuchet`,
  figure: `character person people man woman human knight king soldier astronaut alien enemy monster orc skeleton zombie
    ghost animal unit`,
  unused: `weapon sword gun rifle spear axe club ball ammo arrow projectile bullet cloud selection cursor stair step ladder
    bridge scaffolding structure support overhang balcony awning gutter chimney blade paddle wheel key keyring plate bottle cable
    ceiling border plating barricade platform sample demo collider collision`,
} satisfies Partial<Record<Role, string>>).map(([role, words]) => [role as Role, setOf(words)]);

/** Words that mark a model as one section of something larger, which makes no sense by itself. */
export const SECTION = setOf(
  'corner center centre straight end split cross crossing bend curve curved slope sloped slant ramp side edge inner outer diagonal',
);
/** Words that tell shapes apart, and so name no theme. */
export const FORM = setOf(
  'round square large small high low tall short wide narrow open closed left right half detail detailed',
);
/** Words for something spoilt or unfinished. */
export const SPOILT = setOf(
  'broken damaged destroyed demolished ruined cracked cut stage scaffolding construction spike trap',
);
export const WATERY = setOf(
  'water river sea ocean lake stream canal waterlily waterplant lily boat ship canoe watermill',
);
export const DWELLING = setOf('house home hut cabin cottage');
export const LANDMARK = setOf('castle keep church temple cathedral palace');
export const START = setOf('start finish spawn tee');
export const GOAL = setOf('hole goal');
export const PAVED = setOf('road street asphalt path track');
export const NATURAL = setOf('grass ground terrain land lawn');
/** The parts of a tower, from the ground up. */
export const STOREYS = ['base bottom', 'mid middle sides fuel', 'top roof'].map(setOf);

/** The words of a name, however it is spelt: `wallWood_02` and `Wall-wood 2` both give `wall` and `wood`. */
export const wordsOf = (name: string): string[] =>
  (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []).map((word) => word.toLowerCase());

const isIn = (set: Set<string>, word: string): boolean =>
  set.has(word) || set.has(word.replace(/e?s$/, '')) || set.has(word.replace(/s$/, ''));

/** Whether something's name has one of some words, or its plural. */
export const says = ({ words }: { words: string[] }, wanted: Set<string> | string): boolean =>
  words.some((word) => isIn(typeof wanted === 'string' ? setOf(wanted) : wanted, word));

const roleOfWord = (word: string): Role | undefined => NOUNS.find(([, nouns]) => isIn(nouns, word))?.[0];

/** The word that says what a model is, such as `barrel` in `small_barrel_stack`. */
export const nounOf = (words: string[]): string | undefined => words.find(roleOfWord)?.replace(/s$/, '');

/** What a name says that a model is. Its first noun counts, but for the kinds of wall, and for what rides on a track. */
export function roleOfWords(words: string[]): Role | undefined {
  const roles = words.flatMap((word) => roleOfWord(word) ?? []);
  const [first] = roles;
  const firstOf = (...wanted: Role[]): Role | undefined => wanted.find((role) => roles.includes(role));
  if (first === 'building' && words.some((word) => isIn(setOf('bridge scaffolding'), word))) return 'unused';
  if (first === 'building' && words.includes('block')) return 'wall';
  if (first === 'tree' && words.some((word) => isIn(setOf('log stump trunk'), word))) return 'plant';
  if (first === 'track') return firstOf('vehicle') ?? first;
  // Stone and dirt are what other things are made of, too.
  if (first === 'wall' || first === 'building' || first === 'rock')
    return firstOf('roof', 'window', 'door', 'fence', 'wall', 'floor', 'pillar') ?? first;
  return first;
}
