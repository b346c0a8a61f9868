// What all that is kept in this browser has in common.
import { messageOf } from '../ui/index.ts';

export const newId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** Why something could not be stored, as the end of a sentence. */
export const storageFault = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'its storage is full.' : messageOf(error);

/** Has the browser ask before the page is left, whenever there is work that only this tab holds. */
export const guardLeaving = (hasUnsaved: () => boolean): void =>
  addEventListener('beforeunload', (event) => hasUnsaved() && event.preventDefault());
