import { and, eq, lte, ne } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { expireJobs } from './acknowledge.ts';
import { BUDGET_MEMORY } from './budget.ts';
import { avatarBatches, imBatches, outbox } from './schema.ts';

/** Counted from the end of a job's lifetime, so a sent one is kept at least this long. */
const JOB_RETENTION = 30 * DAY;

export async function sweepOutbox(desk: Desk): Promise<void> {
  const { db, clock } = desk;
  const now = clock.now();
  await expireJobs(desk, and(eq(outbox.state, 'queued'), lte(outbox.expires_at, now)));
  await db
    .delete(outbox)
    .where(and(ne(outbox.state, 'queued'), lte(outbox.expires_at, later(now, -JOB_RETENTION))));
  await db.delete(avatarBatches).where(lte(avatarBatches.handed_at, later(now, -DAY)));
  await db.delete(imBatches).where(lte(imBatches.handed_at, later(now, -BUDGET_MEMORY)));
}
