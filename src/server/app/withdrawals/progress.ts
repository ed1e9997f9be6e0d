import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { markSent, waitingJobIds } from '#server/grid/outbox/after-restore.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';

/** How far a desk had come, so that a restore does not go over the same ground. */
export const progressSchema = z.object({
  /** The last id that each table gave out. */
  last: z.object({ brands: z.int(), tickets: z.int(), outbox: z.int() }),
  waiting_jobs: z.array(z.int()),
});
export type Progress = z.output<typeof progressSchema>;

/** More ids than a desk gives out after its latest record, or after a backup if there is no such record. */
const SKIPPED = { afterRecord: 1000, afterBackup: 100_000 };

async function lastId({ db }: Desk, table: keyof Progress['last']): Promise<number> {
  const { rows } = await db.execute<{ id: number | null }>(
    sql`select pg_sequence_last_value(pg_get_serial_sequence(${table}, 'id')::regclass)::integer as id`,
  );
  return rows[0]?.id ?? 0;
}

export async function readProgress(desk: Desk): Promise<Progress> {
  const last = {
    brands: await lastId(desk, 'brands'),
    tickets: await lastId(desk, 'tickets'),
    outbox: await lastId(desk, 'outbox'),
  };
  return { last, waiting_jobs: await waitingJobIds(desk) };
}

/** IMs, links and HUDs still name the tickets and brands that were lost, so no new one may get their numbers. */
export async function skipLostIds(tx: Tx, progress: Progress | undefined, isCurrent: boolean): Promise<void> {
  const skipped = progress && isCurrent ? SKIPPED.afterRecord : SKIPPED.afterBackup;
  for (const table of ['brands', 'tickets'] as const) {
    const last = Math.max(await lastId(tx, table), progress?.last[table] ?? 0);
    await tx.db.execute(
      sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${last + skipped}::bigint)`,
    );
  }
}

export function skipSentJobs(tx: Tx, { last, waiting_jobs }: Progress, asOf: Date): Promise<void> {
  return markSent(tx, { upTo: last.outbox, except: waiting_jobs, asOf });
}
