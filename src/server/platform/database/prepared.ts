import { is, Param, Placeholder, sql, type SQL } from 'drizzle-orm';
import type { Database } from './engine.ts';
import { rowBuilder, type Field } from './prepared-rows.ts';

/** Stands for each of a statement's values while it is built. Drizzle's `set` takes one, but is typed for SQL only. */
export type Slots<Values> = { [Name in keyof Values]-?: Placeholder<string, Values[Name]> & SQL };

interface Preparable<Result> {
  prepare(name: string): { execute(values?: Record<string, unknown>): Promise<Result> };
}

/** A query that can be awaited as it is, or prepared. */
export type Statement<Result> = Promise<Result> & Preparable<Result>;

/** The corner of Drizzle's prepared query that it does not declare. */
interface Internals {
  client: unknown;
  params: unknown[];
  fields?: Field[];
  joinsNotNullableMap?: Record<string, boolean>;
  customResultMapper?: (rows: unknown[][]) => unknown;
}

const slots = new Proxy({}, { get: (_, name) => sql.placeholder(String(name)) });
let serial = 0;

/** Drizzle hands a null in a placeholder to the column's encoder, which takes it for a value. */
function nullSafe(param: unknown): unknown {
  if (!is(param, Param) || !is(param.value, Placeholder)) return param;
  const { encoder } = param;
  const mapToDriverValue = (value: unknown): unknown =>
    value === null || value === undefined ? null : encoder.mapToDriverValue(value);
  return new Param(param.value, { mapToDriverValue });
}

function compile<Result>(query: Preparable<Result>): ReturnType<Preparable<Result>['prepare']> {
  const statement = query.prepare(`rezdesk_${++serial}`);
  const internals = statement as unknown as Internals;
  internals.params = internals.params.map(nullSafe);
  if (internals.fields) {
    const buildRow = rowBuilder(internals.fields, internals.joinsNotNullableMap);
    internals.customResultMapper = (rows) => rows.map(buildRow);
  }
  return statement;
}

/**
 * A statement that is built once and planned once for each connection, which for a simple one is most of its
 * cost. Use it where every request passes, and only where one plan suits any values. Unlike Drizzle's own, it runs
 * in the caller's transaction.
 */
export function prepared<Values extends object, Result>(
  build: (slots: Slots<Values>, db: Database) => Preparable<Result>,
): (desk: { db: Database }, values: Values) => Promise<Result> {
  let statement: ReturnType<typeof compile<Result>> | undefined;
  return ({ db }, values) => {
    statement ??= compile(build(slots as Slots<Values>, db));
    const { client } = db._.session as unknown as Internals;
    return (Object.assign(Object.create(statement), { client }) as typeof statement).execute(
      values as Record<string, unknown>,
    );
  };
}

/** For statements that differ in the columns that they write. Each set of columns is prepared on first use. */
export function preparedByColumns<Values extends object, Result>(
  build: (slots: Slots<Values>, db: Database) => Preparable<Result>,
): (desk: { db: Database }, values: Values) => Promise<Result> {
  const statements = new Map<string, (desk: { db: Database }, values: Values) => Promise<Result>>();
  return (desk, values) => {
    const names = Object.keys(values).filter((name) => values[name as keyof Values] !== undefined);
    const given = (): object => Object.fromEntries(names.map((name) => [name, sql.placeholder(name)]));
    const run =
      statements.get(names.join()) ??
      prepared<Values, Result>((_, db) => build(given() as Slots<Values>, db));
    statements.set(names.join(), run);
    return run(desk, values);
  };
}
