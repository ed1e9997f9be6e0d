import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { RefundStatus } from '#contracts/commerce/refunds/rules.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import type { Actor } from '#server/support/tickets/actors.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import { lockTickets } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { lockCatalogue } from '../products/names.ts';
import { countRefund, findSale } from '../sales/queries.ts';
import type { RefundEvent } from './events.ts';
import { refunds, type RefundRow } from './schema.ts';

/** Promised or paid, and not known to have failed. */
const COUNTED: RefundStatus[] = ['approved', 'paying', 'paid', 'unknown'];

export type RefundChange = Partial<Omit<RefundRow, 'id' | 'brand_id' | 'amount_l' | 'counted_l'>>;

/** Every change to a brand's refunds starts here: their tickets first, and then the brand's sales. */
export async function lockRefunds(tx: Tx, brandId: number, which: SQL | undefined): Promise<RefundRow[]> {
  const chosen = and(eq(refunds.brand_id, brandId), which);
  await lockTickets(
    tx,
    inArray(tickets.id, tx.db.select({ id: refunds.ticket_id }).from(refunds).where(chosen)),
  );
  await lockCatalogue(tx, brandId);
  return tx.db.select().from(refunds).where(chosen);
}

/** Writes a locked refund, and keeps its sale's total in step. */
export async function writeRefund(tx: Tx, before: RefundRow, change: RefundChange): Promise<RefundRow> {
  const { sale_id = before.sale_id, status = before.status } = change;
  const loaded = COUNTED.includes(status) ? await findSale(tx, sale_id) : undefined;
  // What turns out to have been paid is a fact, even where the price has no room left for it.
  const room = loaded ? loaded.sale.price_l - loaded.sale.refunded_l + before.counted_l : 0;
  const counted_l = Math.min(before.amount_l, room);
  if (sale_id !== null && counted_l !== before.counted_l) {
    await countRefund(tx, sale_id, counted_l - before.counted_l);
    await announceBrandChange(tx, before.brand_id, 'sales');
  }
  await announceBrandChange(tx, before.brand_id, 'refunds');
  return theRow(
    await tx.db
      .update(refunds)
      .set({ ...change, counted_l })
      .where(eq(refunds.id, before.id))
      .returning(),
  );
}

/** Gives a locked refund its next status, and reports that. Whether the actor may is for the caller to decide. */
export async function changeRefund(
  tx: Tx,
  actor: Actor,
  before: RefundRow,
  change: RefundChange & { status: RefundStatus },
  origin: RefundEvent['origin'] = 'live',
): Promise<RefundRow> {
  const refund = await writeRefund(tx, before, { reason: null, ...change });
  const sale = await findSale(tx, refund.sale_id);
  const hasThread = refund.ticket_id !== null && refund.status !== 'paying';
  const [ticket] = hasThread ? await lockTickets(tx, eq(tickets.id, refund.ticket_id ?? 0)) : [];
  await report(tx, 'refund', { actor, refund, sale, ticket, origin });
  if (refund.status === 'approved') tx.events.emit({ type: 'refund-due', brandId: refund.brand_id });
  return refund;
}

export async function moveRefundsOnMerge(
  { db }: Tx,
  { type, after: { ticket } }: TicketEvent,
): Promise<void> {
  if (type === 'merged' && ticket.merged_into !== null)
    await db.update(refunds).set({ ticket_id: ticket.merged_into }).where(eq(refunds.ticket_id, ticket.id));
}
