/** Bad input. The message is written for the person who made the file, and is all that they should see. */
export class InputError extends Error {
  override name = 'InputError';
}
