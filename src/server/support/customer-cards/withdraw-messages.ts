import { and, eq, inArray, sql } from 'drizzle-orm';
import { notecardDeliveries } from '#server/brands/notecards/schema.ts';
import { outbox } from '#server/grid/devices/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { tickets } from '../tickets/schema.ts';

/** Takes back what still waits to be sent about a customer's tickets: to them, or to the team as well. */
export async function withdrawMessages(
  { db }: Tx,
  customer: CustomerRow,
  from: 'customer' | 'everyone',
): Promise<void> {
  for (const prefix of from === 'customer' ? ['ticket:'] : ['ticket:', 'staff-ticket:']) {
    const keys = db
      .select({ key: sql`${prefix}::text || ${tickets.id}` })
      .from(tickets)
      .where(eq(tickets.customer_id, customer.id));
    await db
      .update(outbox)
      .set({ state: 'expired', text: null, link: null })
      .where(and(eq(outbox.kind, 'im'), eq(outbox.state, 'queued'), inArray(outbox.merge_key, keys)));
  }
  await db
    .delete(notecardDeliveries)
    .where(
      and(
        eq(notecardDeliveries.brand_id, customer.brand_id),
        eq(notecardDeliveries.avatar_uuid, customer.avatar_uuid),
      ),
    );
}
