import { inArray } from 'drizzle-orm';
import { WAITING_STATUSES } from '#contracts/commerce/refunds/rules.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { lockCatalogue } from '../products/names.ts';
import { isCustomer } from '../sales/buyers.ts';
import { buyers, sales } from '../sales/schema.ts';
import { writeRefund } from './change-refund.ts';
import { refunds } from './schema.ts';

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
