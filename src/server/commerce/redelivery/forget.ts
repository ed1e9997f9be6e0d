import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { withdrawIms } from '#server/grid/outbox/withdraw.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { ERASED_NAME } from '#server/support/customers/change-customer.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { isCustomer } from '../sales/buyers.ts';
import { buyers, sales } from '../sales/schema.ts';
import { IM_KEY } from './outcome.ts';
import { redeliveries } from './schema.ts';

/** For an erasure, while the customer's purchases still name them. The counts stay, and nothing more is sent. */
export async function forgetRedeliveries(tx: Tx, customer: CustomerRow): Promise<void> {
  const { db } = tx;
  const received = db
    .select({ id: sales.id })
    .from(sales)
    .innerJoin(buyers, eq(buyers.id, sales.recipient_id))
    .where(isCustomer(customer));
  const toThem = and(
    eq(redeliveries.brand_id, customer.brand_id),
    or(eq(redeliveries.recipient_uuid, customer.avatar_uuid), inArray(redeliveries.sale_id, received)),
  );
  const byThem = eq(redeliveries.customer_id, customer.id);
  await withdrawIms(
    tx,
    db
      .select({ key: sql`${IM_KEY}::text || ${redeliveries.id}` })
      .from(redeliveries)
      .where(toThem),
  );
  await db
    .update(redeliveries)
    .set({ status: 'cancelled', ended_at: tx.clock.now(), box_id: null })
    .where(and(isNull(redeliveries.ended_at), or(toThem, byThem)));
  await db.update(redeliveries).set({ recipient_uuid: null, recipient_name: ERASED_NAME }).where(toThem);
  await db.update(redeliveries).set({ customer_id: null }).where(byThem);
}
