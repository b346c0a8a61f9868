/** A whole power by multiplication alone, since `**` may round differently from one engine to the next. */
export function power(base: number, exponent: number): number {
  return exponent < 0 ? 1 / power(base, -exponent) : exponent === 0 ? 1 : base * power(base, exponent - 1);
}
