import { and, asc, eq, gt, lte, ne, sql } from 'drizzle-orm';
import { arrayOf } from '#server/platform/database/arrays.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { WIPED } from './acknowledge.ts';
import { outbox } from './schema.ts';

const isWaiting = and(eq(outbox.state, 'queued'), ne(outbox.kind, 'look_up'));

export async function waitingJobIds({ db }: Desk): Promise<number[]> {
  const jobs = await db.select({ id: outbox.id }).from(outbox).where(isWaiting).orderBy(asc(outbox.id));
  return jobs.map(({ id }) => id);
}

/** For the jobs that were waiting in a backup, and no longer at the time `asOf`. */
export async function markSent(
  { db }: Tx,
  { upTo, except, asOf }: { upTo: number; except: number[]; asOf: Date },
): Promise<void> {
  await db
    .update(outbox)
    .set({ ...WIPED, state: 'sent', sent_at: asOf })
    .where(
      and(
        isWaiting,
        lte(outbox.id, upTo),
        gt(outbox.expires_at, asOf),
        sql`${outbox.id} <> all(${arrayOf('integer', except)})`,
      ),
    );
}
