/** Exit statuses. `failed` is for a world that could not be made, or a check that found errors. */
export const EXIT = { done: 0, failed: 1, badInput: 2 };

/** Writes a message to standard error. Control characters in users' names are shown, not obeyed. */
export function say(message: string): void {
  const escaped = message.replace(
    /[^\P{Cc}\n]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  process.stderr.write(`${escaped}\n`);
}

export const warn = (message: string): void => say(`Warning: ${message}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
