/**
 * Splits into what an LSL range selects and what it leaves. Both ends count, a negative index counts from
 * the end, and a start beyond the end selects everything but what lies between them.
 */
export function splitRange<T>(
  items: readonly T[],
  start: number,
  end: number,
): { inside: T[]; outside: T[] } {
  const from = start < 0 ? start + items.length : start;
  const to = end < 0 ? end + items.length : end;
  const selects = (index: number): boolean =>
    from <= to ? index >= from && index <= to : index >= from || index <= to;
  return {
    inside: items.filter((_, index) => selects(index)),
    outside: items.filter((_, index) => !selects(index)),
  };
}
