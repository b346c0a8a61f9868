// An edited world as text for a link.
import { InputError, type World } from '#model';

/** Tells such a text from the id of a world that is kept in this browser. */
const PREFIX = '~';
/** Longer links are cut off by some of the programs that they pass through. Inflated, this is 33 MB at worst. */
const LONGEST = 32_000;

export const isWorldText = (text: string): boolean => text.startsWith(PREFIX);

/** Undefined if the world is too large for a link. */
export async function worldAsText(world: World): Promise<string | undefined> {
  const { deflateSync, strFromU8, strToU8 } = await import('fflate');
  const text = PREFIX + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(world)), { level: 9 }), true));
  return text.length <= LONGEST ? text : undefined;
}

/** The bytes of the world's file. */
export async function bytesOfWorldText(text: string): Promise<Uint8Array> {
  const { inflateSync, strToU8 } = await import('fflate');
  try {
    return inflateSync(strToU8(atob(text.slice(PREFIX.length, LONGEST)), true));
  } catch {
    throw new InputError('The world in this link is damaged. Perhaps the link was cut off.');
  }
}
