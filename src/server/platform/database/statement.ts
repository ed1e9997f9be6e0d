// This and `row-builder.ts` lean on the internals of `pg` and Drizzle, which are therefore pinned. Drizzle's own
// `prepare` has a statement's columns described, their parsers looked up and each cell placed anew every time.
// Without that, the benchmark's list takes a fifth less time, and its reads a quarter less of the processor.
import { DrizzleQueryError, fillPlaceholders } from 'drizzle-orm';
import type pg from 'pg';
import pgUtils from 'pg/lib/utils.js';
import type { Database } from './engine.ts';
import { rowBuilder, type Field } from './row-builder.ts';

type Parse = (text: string) => unknown;
type Cells = unknown[];

export interface Preparable<Result> {
  prepare(name: string): { execute(values?: Record<string, unknown>): Promise<Result> };
}

/** The part of Drizzle's prepared query that it does not declare. */
interface Built {
  params: unknown[];
  queryConfig: { name: string; text: string; types: { getTypeParser: (typeId: number) => Parse } };
  fields?: Field[];
  joinsNotNullableMap?: Record<string, boolean>;
  /** Ours: the parsers of its columns, which the first execution asks for. */
  parsers?: Parse[];
}

/** A pool, or one connection. */
interface Client {
  query(execution: pg.Submittable, callback: Execution['callback']): unknown;
}

/** How often each connection has run each statement. */
const runsBy = new WeakMap<pg.Connection, Map<string, number>>();

/**
 * A plan that was made while a table was nearly empty reads all of it, and would be kept until the table is next
 * analysed. So a statement is planned anew from time to time: often at first, then at every thousandth run.
 */
const isPlannedAt = (runs: number): boolean => runs % 1024 === 0 || [64, 128, 256, 512].includes(runs);

class Execution implements pg.Submittable {
  /** The driver sets it. */
  callback!: (error: Error | null, rows: Cells[]) => void;
  private runs = new Map<string, number>();
  private readonly rows: Cells[] = [];

  constructor(
    private readonly statement: Built,
    private readonly values: (string | Buffer | null)[],
  ) {}

  submit(connection: pg.Connection): void {
    const { name, text } = this.statement.queryConfig;
    runsBy.set(connection, (this.runs = runsBy.get(connection) ?? this.runs));
    connection.stream.cork();
    if (isPlannedAt(this.runs.get(name) ?? 0)) {
      connection.close({ type: 'S', name }, true);
      connection.parse({ name, text, types: [] }, true);
    }
    connection.bind({ statement: name, values: this.values }, true);
    if (!this.statement.parsers) connection.describe({ type: 'P' }, true);
    connection.execute({}, true);
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const { statement } = this;
    statement.parsers = fields.map(({ dataTypeID }) => statement.queryConfig.types.getTypeParser(dataTypeID));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { parsers } = this.statement;
    this.rows.push(fields.map((cell, at) => (cell === null ? null : parsers?.[at]?.(cell))));
  }

  handleCommandComplete(): void {
    this.statement.parsers ??= [];
    const { name } = this.statement.queryConfig;
    this.runs.set(name, (this.runs.get(name) ?? 0) + 1);
  }

  handleError(error: Error): void {
    this.callback(error, []);
  }

  handleReadyForQuery(): void {
    this.callback(null, this.rows);
  }
}

let serial = 0;

/** Makes a query into a named statement that runs on any `db`. It returns and throws what Drizzle would. */
export function compile<Result>(
  query: Preparable<Result>,
): (db: Database, values: object) => Promise<Result> {
  const statement = query.prepare(`rezdesk_${++serial}`) as unknown as Built;
  const { params, queryConfig, fields, joinsNotNullableMap } = statement;
  const buildRow = fields && rowBuilder(fields, joinsNotNullableMap);
  return async (db, given) => {
    const { client } = db._.session as unknown as { client: Client };
    const values = fillPlaceholders(params, given as Record<string, unknown>).map((value) =>
      pgUtils.prepareValue(value),
    );
    const rows = await new Promise<Cells[]>((resolve, reject) => {
      client.query(new Execution(statement, values), (error, cells) =>
        error ? reject(new DrizzleQueryError(queryConfig.text, values, error)) : resolve(cells),
      );
    });
    return (buildRow ? rows.map(buildRow) : { rows }) as Result;
  };
}
