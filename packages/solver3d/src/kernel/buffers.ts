/** A copy of `buffer` with room for at least `length` numbers, and some to spare. */
export function grown(buffer: Int32Array, length = 0): Int32Array {
  const larger = new Int32Array(Math.max(length, 2 * buffer.length));
  larger.set(buffer);
  return larger;
}
