import { is, Param, Placeholder, sql, type SQL } from 'drizzle-orm';
import type { Database } from './engine.ts';
import { built, compile, type Compiled, type Preparable } from './statement.ts';

/** Stands for each of a statement's values while it is built. Drizzle's `set` takes one, but is typed for SQL only. */
export type Slots<Values> = { [Name in keyof Values]-?: Placeholder<string, Values[Name]> & SQL };

/** A query that can be awaited as it is, or prepared. */
export type Statement<Result> = Promise<Result> & Preparable<Result>;

type Build<Values, Result> = (slots: Slots<Values>, db: Database) => Preparable<Result>;
type Call<Values, Result> = (desk: { db: Database }, values: Values) => Promise<Result>;

interface Prepared<Values, Result> extends Call<Values, Result> {
  /**
   * For a statement whose answer is not needed. In a transaction it saves a round trip by going ahead of the next
   * statement or the commit, which then throws if it fails.
   */
  send: Call<Values, void>;
}

const slots = new Proxy({}, { get: (_, name) => sql.placeholder(String(name)) });

/** Finds a parameter among a call's values. Drizzle would hand a null to the column's encoder, as if it were a value. */
function filler(param: unknown): (values: object) => unknown {
  const [slot, encoder] = is(param, Param) ? [param.value, param.encoder] : [param];
  if (!is(slot, Placeholder)) return () => param;
  return (values) => {
    if (!(slot.name in values)) throw new Error(`The statement has no value for ${slot.name}`);
    const value = (values as Record<string, unknown>)[slot.name] ?? null;
    return value !== null && encoder ? encoder.mapToDriverValue(value) : value;
  };
}

/**
 * A statement that is built once and planned once for each connection, which for a simple one is most of its
 * cost. Use it where every request passes, and only where one plan suits any values. Unlike Drizzle's own, it runs
 * in the caller's transaction.
 */
export function prepared<Values extends object, Result>(
  build: Build<Values, Result>,
): Prepared<Values, Result> {
  let ready: { statement: Compiled<Result>; params: (values: Values) => unknown[] } | undefined;
  const readyOn = (db: Database): NonNullable<typeof ready> => {
    if (ready) return ready;
    const query = built(build(slots as Slots<Values>, db));
    const fillers = query.params.map(filler);
    return (ready = { statement: compile(query), params: (values) => fillers.map((fill) => fill(values)) });
  };
  const run: Call<Values, Result> = ({ db }, values) =>
    readyOn(db).statement.run(db, readyOn(db).params(values));
  const send: Call<Values, void> = ({ db }, values) =>
    readyOn(db).statement.send(db, readyOn(db).params(values));
  return Object.assign(run, { send });
}

/** For statements that differ in the columns that they write. Each set of columns is prepared on first use. */
export function preparedByColumns<Values extends object, Result>(
  build: Build<Values, Result>,
): Prepared<Values, Result> {
  const statements = new Map<string, Prepared<Values, Result>>();
  const statementFor = (values: Values): Prepared<Values, Result> => {
    const names = Object.keys(values).filter((name) => values[name as keyof Values] !== undefined);
    const given = (): object => Object.fromEntries(names.map((name) => [name, sql.placeholder(name)]));
    const statement =
      statements.get(names.join()) ??
      prepared<Values, Result>((_, db) => build(given() as Slots<Values>, db));
    statements.set(names.join(), statement);
    return statement;
  };
  const run: Call<Values, Result> = (desk, values) => statementFor(values)(desk, values);
  const send: Call<Values, void> = (desk, values) => statementFor(values).send(desk, values);
  return Object.assign(run, { send });
}
