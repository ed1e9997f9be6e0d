import { and, eq, inArray, lt } from 'drizzle-orm';
import { WAITING_STATUSES } from '#contracts/commerce/refunds/rules.ts';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import { lockCatalogue } from '../products/names.ts';
import { isCustomer } from '../sales/buyers.ts';
import { buyers, sales } from '../sales/schema.ts';
import { changeRefund, lockRefunds, writeRefund } from './change-refund.ts';
import { refunds } from './schema.ts';

const SILENCE = 15 * MINUTE;

/** A box that was given a refund, and has since been deleted, revoked or cut off, may have paid it. */
export async function sweepSilentRefunds(desk: Desk): Promise<void> {
  const isOverdue = and(
    eq(refunds.status, 'paying'),
    lt(refunds.given_at, later(desk.clock.now(), -SILENCE)),
  );
  const theirs = desk.db.select({ id: refunds.brand_id }).from(refunds).where(isOverdue);
  for (const brand of await desk.db.select().from(brands).where(inArray(brands.id, theirs)))
    await transact(desk, async (tx) => {
      for (const refund of await lockRefunds(tx, brand.id, isOverdue))
        await changeRefund(tx, { brand }, refund, { status: 'unknown', reason: 'NO_ANSWER' });
    });
}

export async function moveRefundsOnMerge(
  { db }: Tx,
  { type, after: { ticket } }: TicketEvent,
): Promise<void> {
  if (type === 'merged' && ticket.merged_into !== null)
    await db.update(refunds).set({ ticket_id: ticket.merged_into }).where(eq(refunds.ticket_id, ticket.id));
}

/** For an erasure. The amounts stay in the brand's totals, and what still waits has nobody to go to. */
export async function anonymiseRefunds(tx: Tx, customer: CustomerRow): Promise<void> {
  await lockCatalogue(tx, customer.brand_id);
  const payers = tx.db.select({ id: buyers.id }).from(buyers).where(isCustomer(customer));
  const paidFor = tx.db.select({ id: sales.id }).from(sales).where(inArray(sales.payer_id, payers));
  for (const refund of await tx.db.select().from(refunds).where(inArray(refunds.sale_id, paidFor))) {
    const isWaiting = WAITING_STATUSES.includes(refund.status);
    await writeRefund(tx, refund, {
      transaction_id: null,
      ...(isWaiting && { status: 'declined', reason: 'PAYER_ERASED' }),
    });
  }
}
