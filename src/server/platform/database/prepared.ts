import { sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Database } from './engine.ts';
import { compile, type Preparable } from './statement.ts';

/** Stands for each of a statement's values while it is built. Drizzle's `set` takes one, but is typed for SQL only. */
export type Placeholders<Values> = { [Name in keyof Values]-?: Placeholder<string, Values[Name]> & SQL };

/** A query that can be awaited as it is, or prepared. */
export type Statement<Result> = Promise<Result> & Preparable<Result>;

type Build<Values, Result> = (placeholders: Placeholders<Values>, db: Database) => Preparable<Result>;
export type Prepared<Values, Result> = (desk: { db: Database }, values: Values) => Promise<Result>;

const placeholders = new Proxy({}, { get: (_, name) => sql.placeholder(String(name)) });
/**
 * A statement that is built once and planned once for each connection, which for a simple one is most of its
 * cost. Use it where every request passes, and only where one plan suits any values. It runs in the
 * caller's transaction.
 */
export function prepared<Values extends object, Result>(
  build: Build<Values, Result>,
): Prepared<Values, Result> {
  let run: ((db: Database, values: Values) => Promise<Result>) | undefined;
  return ({ db }, values) => (run ??= compile(build(placeholders as Placeholders<Values>, db)))(db, values);
}

/** For a statement whose text depends on a `shape`. Each is prepared on first use and kept, so there must be few. */
export function preparedByShape<Shape, Values extends object, Result>(
  build: (shape: Shape, ...rest: Parameters<Build<Values, Result>>) => Preparable<Result>,
): (shape: Shape) => Prepared<Values, Result> {
  const statements = new Map<string, Prepared<Values, Result>>();
  return (shape) => {
    const key = JSON.stringify(shape);
    const statement = statements.get(key) ?? prepared<Values, Result>((...rest) => build(shape, ...rest));
    statements.set(key, statement);
    return statement;
  };
}

/** For a statement that writes whichever columns it is given. */
export function preparedByColumns<Values extends object, Result>(
  build: Build<Values, Result>,
): Prepared<Values, Result> {
  // A null is part of the shape, because Drizzle would hand a placeholder's null to the column's encoder.
  const statementFor = preparedByShape<[name: string, isNull: boolean][], Values, Result>(
    (columns, _all, db) => {
      const given = columns.map(([name, isNull]) => [name, isNull ? null : sql.placeholder(name)]);
      return build(Object.fromEntries(given) as Placeholders<Values>, db);
    },
  );
  return (desk, values) => {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return statementFor(given.map(([name, value]) => [name, value === null]))(desk, values);
  };
}
