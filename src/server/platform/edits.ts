import { isDeepStrictEqual } from 'node:util';
import { Refusal } from './refusal.ts';

type Fields = Record<string, unknown>;

export type Edit = {
  /** The fields that it changes, as its author last read them. */
  previous?: Fields;
};

/** A text's images are signed anew each time that it is read. */
const unsigned = (value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/(\/api\/files\/\w+)\?[^"]*/g, '$1') : (value ?? null);

const isSame = (a: unknown, b: unknown): boolean => isDeepStrictEqual(unsigned(a), unsigned(b));

/**
 * Refuses an edit of a field that someone else has changed since its author read it, unless both want the same.
 * `current` is the record as the API gives it, read under the lock that the edit holds.
 */
export function requireNoClash(current: object, edit: Edit & Fields): void {
  const { previous = {} } = edit;
  const clashes = Object.entries(current as Fields).filter(
    ([name, now]) =>
      Object.hasOwn(previous, name) && !isSame(now, previous[name]) && !isSame(now, edit[name]),
  );
  if (clashes.length === 0) return;
  throw new Refusal(
    409,
    'edit_clash',
    'Someone else changed this while you were editing. Nothing was saved.',
    {
      current: Object.fromEntries(clashes),
    },
  );
}

/** For a call that replaces a record. Given `previous`, the fields that it does not name stay as they are. */
export function applyEdit<Whole extends object>(
  current: Record<keyof Whole, unknown>,
  edit: Whole & Edit,
): Whole {
  requireNoClash(current, edit as Edit);
  const { previous, ...wanted } = edit;
  const fields = Object.entries(wanted as Fields).map(([name, value]) => [
    name,
    !previous || Object.hasOwn(previous, name) ? value : current[name as keyof Whole],
  ]);
  return Object.fromEntries(fields) as Whole;
}
