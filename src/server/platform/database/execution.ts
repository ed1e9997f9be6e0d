import { DrizzleQueryError } from 'drizzle-orm';
import type pg from 'pg';
import utils from 'pg/lib/utils.js';

type Parse = (text: string) => unknown;
export type Cells = unknown[][];

/** A statement as the connections know it. */
export interface Plan {
  name: string;
  text: string;
  parserFor: (typeId: number) => Parse;
  /** Of its columns. The first execution asks for them. */
  parsers?: Parse[];
}

export interface Step {
  plan: Plan;
  values: (string | Buffer | null)[];
}

export const stepOf = (plan: Plan, values: unknown[] = []): Step => ({
  plan,
  values: values.map((value) => utils.prepareValue(value)),
});

/** The text that each connection has parsed under each name. */
const parsedBy = new WeakMap<pg.Connection, Map<string, string>>();

/**
 * Sends steps in one round trip. The driver's own query takes a trip for each, and has its columns described anew
 * every time.
 */
class Execution implements pg.Submittable {
  /** The driver sets it. */
  callback!: (error: Error | null, rows?: Cells) => void;
  /** Those that have not ended. */
  readonly steps: Step[];
  private parsed = new Map<string, string>();
  private rows: Cells = [];

  constructor(steps: Step[]) {
    this.steps = steps;
  }

  submit(connection: pg.Connection): void {
    parsedBy.set(connection, (this.parsed = parsedBy.get(connection) ?? this.parsed));
    connection.stream.cork();
    for (const { plan, values } of this.steps) {
      const { name, text } = plan;
      if (this.parsed.get(name) !== text) {
        this.parsed.delete(name);
        connection.close({ type: 'S', name }, true);
        connection.parse({ name, text, types: [] }, true);
      }
      connection.bind({ statement: name, values }, true);
      if (!plan.parsers) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const { plan } = this.steps[0] as Step;
    plan.parsers = fields.map(({ dataTypeID }) => plan.parserFor(dataTypeID));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { parsers } = (this.steps[0] as Step).plan;
    this.rows.push(fields.map((cell, at) => (cell === null ? null : parsers?.[at]?.(cell))));
  }

  handleCommandComplete(): void {
    const { plan } = this.steps.shift() as Step;
    plan.parsers ??= [];
    this.parsed.set(plan.name, plan.text);
    if (this.steps.length > 0) this.rows = [];
  }

  handleError(error: Error): void {
    this.callback(error);
  }

  handleReadyForQuery(): void {
    this.callback(null, this.rows);
  }
}

/** A pool, or one connection. */
interface Client {
  query(execution: pg.Submittable, callback: (error: Error | null, rows: Cells) => void): unknown;
}

/** Returns the last step's rows. It stops at the first step that fails, and throws as Drizzle does. */
export async function execute(client: pg.Pool | pg.PoolClient, steps: Step[]): Promise<Cells> {
  const execution = new Execution([...steps]);
  try {
    return await new Promise((resolve, reject) => {
      (client as Client).query(execution, (error, rows) => (error ? reject(error) : resolve(rows)));
    });
  } catch (cause) {
    const { plan, values } = (execution.steps[0] ?? steps.at(-1)) as Step;
    throw new DrizzleQueryError(plan.text, values, cause as Error);
  }
}
