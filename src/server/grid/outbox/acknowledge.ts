import { and, eq, inArray, ne, notInArray, type SQL } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import type { DeviceRow } from '../devices/schema.ts';
import { outbox, type LookUpAnswer } from './schema.ts';

const UNLEASED = { leased_by: null, leased_until: null };

/** What a job keeps once it is sent or expired. Its text and link may sign someone in. */
export const WIPED = { ...UNLEASED, text: null, link: null, for_avatar: null };

export async function expireJobs({ db }: Desk, which: SQL | undefined): Promise<void> {
  await db
    .update(outbox)
    .set({ ...WIPED, state: 'expired' })
    .where(which);
}

/** Marks messages as sent, or look-ups as answered. A job that this relay does not hold is left alone. */
export async function finishJobs(
  tx: Tx,
  relay: DeviceRow,
  ids: number[],
  answer?: LookUpAnswer,
): Promise<void> {
  if (ids.length === 0) return;
  const finished = await tx.db
    .update(outbox)
    .set({ ...WIPED, state: 'sent', sent_at: tx.clock.now(), answer })
    .where(
      and(
        inArray(outbox.id, ids),
        eq(outbox.leased_by, relay.id),
        (answer ? eq : ne)(outbox.kind, 'look_up'),
      ),
    )
    .returning({ id: outbox.id, onSent: outbox.on_sent });
  for (const { id, onSent } of finished) {
    tx.events.emit({ type: 'job-done', jobId: id });
    if (onSent) sendLive(tx, onSent.to, onSent.message);
  }
}

/** Frees the jobs that never reached a relay, or that it lost in a reset. */
export async function releaseJobs({ db, events }: Tx, relay: DeviceRow, stillHeld: number[]): Promise<void> {
  const released = await db
    .update(outbox)
    .set(UNLEASED)
    .where(and(eq(outbox.leased_by, relay.id), notInArray(outbox.id, stillHeld)))
    .returning({ id: outbox.id });
  if (released.length > 0) events.emit({ type: 'job-queued' });
}
