import { and, eq, lte, ne } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { notecardDeliveries } from '#server/brands/notecards/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { WIPED } from '../outbox/acknowledge.ts';
import { BUDGET_WINDOW } from '../outbox/budget.ts';
import { deviceRequests, imBatches, outbox, pairingCodes } from './schema.ts';

/** Counted from the end of a job's lifetime, so a sent one is kept at least this long. */
const JOB_RETENTION = 30 * DAY;

export async function sweepInworld({ db, clock }: Desk): Promise<void> {
  const now = clock.now();
  await db
    .update(outbox)
    .set({ ...WIPED, state: 'expired' })
    .where(and(eq(outbox.state, 'queued'), lte(outbox.expires_at, now)));
  await db
    .delete(outbox)
    .where(and(ne(outbox.state, 'queued'), lte(outbox.expires_at, later(now, -JOB_RETENTION))));
  await db.delete(deviceRequests).where(lte(deviceRequests.expires_at, now));
  await db.delete(notecardDeliveries).where(lte(notecardDeliveries.expires_at, now));
  await db.delete(pairingCodes).where(lte(pairingCodes.expires_at, now));
  await db.delete(imBatches).where(lte(imBatches.handed_at, later(now, -BUDGET_WINDOW)));
}
