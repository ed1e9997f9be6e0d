import type { Database } from './engine.ts';
import { built, compile, type Compiled, type Preparable } from './statement.ts';

/** Only what needs no escaping. */
function literalOf(value: unknown): string | undefined {
  if (typeof value === 'string') return /^\w+$/.test(value) ? `'${value}'` : undefined;
  return typeof value === 'boolean' || Number.isSafeInteger(value) ? `(${String(value)})` : undefined;
}

/** Each connection keeps at most this many plans of recurring queries. */
export const RECENT_PLANS = 100;
const recent = new Map<string, Compiled<unknown>>();

/**
 * Runs a query that comes again and again with the same values, and whose best plan depends on them, such as a brand's
 * list. Its plan is kept while it is among the most recent. Its rows are read anew every time.
 */
export function recurring<Result>({ db }: { db: Database }, query: Preparable<Result>): Promise<Result> {
  const parts = built(query);
  const bound: unknown[] = [];
  const text = parts.queryConfig.text.replace(/\$(\d+)/g, (_, place: string) => {
    const value = parts.params[Number(place) - 1];
    return literalOf(value) ?? `$${bound.push(value)}`;
  });

  let statement = recent.get(text);
  if (!statement) {
    const [oldest] = recent.size < RECENT_PLANS ? [] : recent;
    if (oldest) recent.delete(oldest[0]);
    statement = compile(parts, { text, name: oldest?.[1].name });
  }
  recent.delete(text);
  recent.set(text, statement);
  return statement.run(db, bound) as Promise<Result>;
}
