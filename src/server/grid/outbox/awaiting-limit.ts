import { and, eq, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { outbox } from './schema.ts';

const isHeld = sql`${outbox.state} = 'queued' and ${outbox.awaits_limit}`;

/** The IMs that only their brand's limit keeps from the relay. */
export const awaitsPlace = ({ clock }: Desk): SQL | undefined =>
  and(
    isHeld,
    isNull(outbox.leased_by),
    or(isNull(outbox.avatar_until), lte(outbox.avatar_until, clock.now())),
  );

export async function releaseToRelay({ db, events }: Tx, brandId: number, uuid: string): Promise<void> {
  await db
    .update(outbox)
    .set({ awaits_limit: false })
    .where(and(isHeld, eq(outbox.sender, brandId), eq(outbox.avatar_uuid, uuid)));
  events.emit({ type: 'job-queued' });
}
