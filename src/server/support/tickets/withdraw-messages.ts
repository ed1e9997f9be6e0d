import { eq, sql } from 'drizzle-orm';
import { withdrawNotecards } from '#server/brands/notecards/deliveries.ts';
import { withdrawIms } from '#server/grid/outbox/withdraw.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { tickets } from './schema.ts';

/** Takes back what still waits to be sent about a customer's tickets: to them, or to the team as well. */
export async function withdrawMessages(
  tx: Tx,
  customer: CustomerRow,
  from: 'customer' | 'everyone',
): Promise<void> {
  for (const prefix of from === 'customer' ? ['ticket:'] : ['ticket:', 'staff-ticket:']) {
    const keys = tx.db
      .select({ key: sql`${prefix}::text || ${tickets.id}` })
      .from(tickets)
      .where(eq(tickets.customer_id, customer.id));
    await withdrawIms(tx, keys);
  }
  await withdrawNotecards(tx, customer.brand_id, customer.avatar_uuid);
}
