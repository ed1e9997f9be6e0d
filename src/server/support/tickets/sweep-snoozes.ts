import { and, asc, eq, isNull, lte } from 'drizzle-orm';
import { brands } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { changeTicket } from './change-ticket.ts';
import { ifStillDue } from './if-still-due.ts';
import { tickets } from './schema.ts';

/** In one sweep. The next goes on. */
const MAX_WAKES = 500;

/** Returns snoozed tickets to their queues, unread, once their time has come. */
export async function sweepSnoozes(desk: Desk): Promise<void> {
  const isDue = lte(tickets.snoozed_until, desk.clock.now());
  const due = await desk.db
    .select({ id: tickets.id, brand: brands })
    .from(tickets)
    .innerJoin(brands, eq(brands.id, tickets.brand_id))
    .where(and(isDue, isNull(brands.deleted_at)))
    .orderBy(asc(tickets.snoozed_until))
    .limit(MAX_WAKES);
  for (const { id, brand } of due) {
    await ifStillDue(desk, { brand, id, isDue }, async (tx, loaded) => {
      const change = { snoozed_until: null, is_unread: true };
      await changeTicket(tx, { brand }, loaded, change, { type: 'changed', cause: 'snooze-ended' });
    });
  }
}
