import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import { WAITING_STATUSES } from '#contracts/commerce/refunds/rules.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { SaleEvent } from '../sales/events.ts';
import { findSale, loadSales } from '../sales/queries.ts';
import { changeRefund, writeRefund } from './change-refund.ts';
import type { RefundEvent } from './events.ts';
import { findMarkedSale, markedAmong } from './sale-marks.ts';
import { refundBoxes, refunds, type RefundRow } from './schema.ts';

/** How a refund ended, as a box's book or the record beside the backups has it. */
export type Outcome = Pick<
  RefundRow,
  'id' | 'sale_mark' | 'amount_l' | 'method' | 'reason' | 'transaction_id'
> & {
  status: 'paid' | 'failed' | 'declined' | 'unknown';
  created_at: string;
};

/** They may be the same refund, asked for afresh by someone who could not know of it. */
async function askAgainAbout(tx: Tx, { id, sale_id }: RefundRow): Promise<void> {
  if (sale_id === null) return;
  const others = and(
    eq(refunds.sale_id, sale_id),
    ne(refunds.id, id),
    inArray(refunds.status, WAITING_STATUSES),
  );
  for (const other of await tx.db.select().from(refunds).where(others))
    await writeRefund(tx, other, { status: 'requested', reason: 'RESTORED' });
}

async function isPayerErased(tx: Tx, { sale_id }: RefundRow): Promise<boolean> {
  return (await findSale(tx, sale_id))?.payer.uuid === null;
}

function isNews(known: RefundRow, { status }: Outcome, origin: RefundEvent['origin']): boolean {
  if (known.status === status) return false;
  if (status === 'paid' || origin === 'restore') return true;
  // A box that does not know never overrules someone who has checked.
  return !['paid', 'failed', ...(status === 'failed' ? ['declined'] : [])].includes(known.status);
}

/** Takes in an outcome, also of a refund that a restore has lost or turned back. Call it under `lockRefunds`. */
export async function learnOutcome(
  tx: Tx,
  brand: BrandRow,
  outcome: Outcome,
  origin: RefundEvent['origin'],
  payerUuid?: string,
): Promise<void> {
  const { status, method, reason, transaction_id } = outcome;
  let [known] = await tx.db.select().from(refunds).where(eq(refunds.id, outcome.id));
  if (!known && (status === 'paid' || status === 'unknown')) {
    const sale_id = (await findMarkedSale(tx, brand.id, outcome.sale_mark, payerUuid))?.sale.id;
    const lost = { ...outcome, brand_id: brand.id, sale_id, created_at: new Date(outcome.created_at) };
    [known] = await tx.db
      .insert(refunds)
      .values({ ...lost, status: 'requested' })
      .onConflictDoNothing()
      .returning();
  }
  if (known?.brand_id !== brand.id) return;
  if (!isNews(known, outcome, origin)) {
    if (
      known.status === status &&
      transaction_id &&
      !known.transaction_id &&
      !(await isPayerErased(tx, known))
    )
      await writeRefund(tx, known, { transaction_id });
    return;
  }
  if (known.counted_l === 0 && (status === 'paid' || status === 'unknown')) await askAgainAbout(tx, known);
  await changeRefund(tx, { brand }, known, { status, method, reason, transaction_id }, origin);
}

/** A sale that a restore lost may be reported again. It has been refunded all the same. */
export async function rejoinLostSales(tx: Tx, { brandId, saleIds }: SaleEvent): Promise<void> {
  const lost = await tx.db
    .select()
    .from(refunds)
    .where(and(eq(refunds.brand_id, brandId), isNull(refunds.sale_id)));
  if (lost.length === 0) return;
  let arrived = await loadSales(tx, saleIds);
  for (const refund of lost) {
    const found = markedAmong(tx, arrived, refund.sale_mark);
    if (!found) continue;
    await writeRefund(tx, refund, { sale_id: found.sale.id });
    // The next refund must see what is left of each.
    arrived = await loadSales(tx, saleIds);
  }
}

/** After a restore no refund is paid until every box has said what it paid, and none on an approval from before. */
export async function holdRefunds(tx: Tx): Promise<void> {
  await tx.db.update(refundBoxes).set({ is_caught_up: false });
  for (const refund of await tx.db.select().from(refunds).where(inArray(refunds.status, WAITING_STATUSES)))
    await writeRefund(tx, refund, { status: 'requested', reason: 'RESTORED' });
  // A box may have paid these and forgotten since, so they are not offered again.
  await tx.db.update(refunds).set({ box_run: null }).where(eq(refunds.status, 'paying'));
}
