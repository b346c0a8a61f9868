/** Exit statuses. `failed` is for a world that could not be made, or a check that found errors. */
export const EXIT = { done: 0, failed: 1, badInput: 2 };

/** Control characters in users' names are shown, not obeyed. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);

/** Writes a message to standard error. */
export const say = (message: string): void => void process.stderr.write(`${printable(message)}\n`);

export const warn = (message: string): void => say(`Warning: ${message}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
