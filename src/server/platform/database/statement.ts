import type pg from 'pg';
import type { Database } from './engine.ts';
import { execute, stepOf, type Plan } from './execution.ts';
import { rowBuilder, type Field } from './prepared-rows.ts';
import { Transactor } from './transaction.ts';

export interface Preparable<Result> {
  prepare(name: string): { execute(values?: Record<string, unknown>): Promise<Result> };
}

/** The corner of Drizzle's prepared query that it does not declare. */
interface Built {
  params: unknown[];
  queryConfig: { text: string; types: { getTypeParser: Plan['parserFor'] } };
  fields?: Field[];
  joinsNotNullableMap?: Record<string, boolean>;
}

export const built = (query: Preparable<unknown>): Built => query.prepare('') as unknown as Built;

const clientOf = (db: Database): pg.Pool | Transactor =>
  (db._.session as unknown as { client: pg.Pool | Transactor }).client;

export interface Compiled<Result> {
  name: string;
  run(db: Database, params: unknown[]): Promise<Result>;
  /** In a transaction, it only joins the next statement. */
  send(db: Database, params: unknown[]): Promise<void>;
}

let serial = 0;

/** Makes a query that Drizzle has built into a named statement. Reusing a name frees the plans that had it. */
export function compile<Result>(
  { queryConfig, fields, joinsNotNullableMap }: Built,
  { text = queryConfig.text, name = `rezdesk_${++serial}` }: { text?: string; name?: string } = {},
): Compiled<Result> {
  const plan = { name, text, parserFor: queryConfig.types.getTypeParser };
  const buildRow = fields && rowBuilder(fields, joinsNotNullableMap);
  return {
    name,
    async run(db, params) {
      const [client, step] = [clientOf(db), stepOf(plan, params)];
      const rows = await (client instanceof Transactor ? client.run(step) : execute(client, [step]));
      return (buildRow ? rows.map(buildRow) : { rows }) as Result;
    },
    async send(db, params) {
      const [client, step] = [clientOf(db), stepOf(plan, params)];
      if (client instanceof Transactor) client.defer(step);
      else await execute(client, [step]);
    },
  };
}
