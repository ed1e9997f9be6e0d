import { eq, inArray, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { ticketPurchases } from '#contracts/commerce/sales/records.ts';
import type { Listing, TicketLink } from '#contracts/commerce/sales/routes.ts';
import { SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import { shorten } from '#contracts/platform/text.ts';
import { DETAIL_LIMIT } from '#contracts/support/ticket-form/details.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { PickPurchase } from '#server/support/portal/routes.ts';
import type { Staff } from '#server/support/tickets/actors.ts';
import { changeTicket } from '#server/support/tickets/change-ticket.ts';
import type { TicketEvent } from '#server/support/tickets/events.ts';
import { lockTicket, type LoadedTicket } from '#server/support/tickets/queries.ts';
import type { TicketRow } from '#server/support/tickets/schema.ts';
import type { ProductEvent } from '../products/events.ts';
import { findNames, lockCatalogue } from '../products/names.ts';
import { requireProduct } from '../products/queries.ts';
import { products } from '../products/schema.ts';
import { loadSales, lockSale, requireSale, salesOf, type LoadedSale } from './queries.ts';
import { customerPurchaseRecord, purchaseRecord } from './records.ts';
import { ticketProducts } from './schema.ts';

const selectLink = prepared(($: Placeholders<{ ticketId: number }>, db) =>
  db
    .select({ sale_id: ticketProducts.sale_id, product: { id: products.id, name: products.name } })
    .from(ticketProducts)
    .innerJoin(products, eq(products.id, ticketProducts.product_id))
    .where(eq(ticketProducts.ticket_id, $.ticketId)),
);

const selectProductNames = prepared(($: Placeholders<{ ids: number[] }>, db) =>
  db
    .select({ id: ticketProducts.ticket_id, name: products.name })
    .from(ticketProducts)
    .innerJoin(products, eq(products.id, ticketProducts.product_id))
    .where(sql`${ticketProducts.ticket_id} = any(${$.ids}::integer[])`),
);

export async function productsOfTickets(desk: Desk, ids: number[]): Promise<Map<number, string>> {
  return new Map((await selectProductNames(desk, { ids })).map(({ id, name }) => [id, name]));
}

/** The sale that a ticket is about, if it says. */
async function saleIdOfTicket(desk: Desk, ticketId: number): Promise<number | null> {
  return (await selectLink(desk, { ticketId }))[0]?.sale_id ?? null;
}

export async function purchasesBeside(
  desk: Desk,
  { ticket, customer }: LoadedTicket,
  listing: Listing,
): Promise<z.output<typeof ticketPurchases>> {
  const [[link], { found, has_more }] = await Promise.all([
    selectLink(desk, { ticketId: ticket.id }),
    salesOf(desk, customer, listing),
  ]);
  const purchase_id = link?.sale_id ?? null;
  let listed = found;
  if (purchase_id !== null && !listing.search) {
    const own = found.filter(({ sale }) => sale.id === purchase_id);
    const first = listing.page > 1 ? [] : own.length > 0 ? own : await loadSales(desk, [purchase_id]);
    listed = [...first, ...found.filter(({ sale }) => sale.id !== purchase_id)];
  }
  return { purchases: listed.map(purchaseRecord), has_more, purchase_id, product: link?.product ?? null };
}

async function link(
  { db }: Tx,
  { id, brand_id }: TicketRow,
  product_id: number,
  sale_id: number | null,
): Promise<void> {
  await db
    .insert(ticketProducts)
    .values({ ticket_id: id, brand_id, product_id, sale_id })
    .onConflictDoUpdate({ target: ticketProducts.ticket_id, set: { product_id, sale_id } });
}

/** A ticket that named no purchase is about the one that is redelivered or refunded from it. */
export async function linkUnlessLinked(
  tx: Tx,
  ticket: TicketRow,
  { sale, product }: LoadedSale,
): Promise<void> {
  if ((await saleIdOfTicket(tx, ticket.id)) === null) await link(tx, ticket, product.id, sale.id);
}

export async function correctLink(
  tx: Tx,
  staff: Staff,
  ticketId: number,
  { purchase_id, product_id }: TicketLink,
): Promise<void> {
  const loaded = await lockTicket(tx, staff, ticketId);
  const { ticket, customer } = loaded;
  await lockCatalogue(tx, staff.brand.id);
  if (purchase_id) {
    const { product } = await lockSale(tx, customer, purchase_id);
    if (product_id && product_id !== product.id)
      throw invalid('That purchase is of another product.', 'product_id');
    await link(tx, ticket, product.id, purchase_id);
  } else if (product_id)
    await link(tx, ticket, (await requireProduct(tx, staff.brand.id, product_id)).id, null);
  else await tx.db.delete(ticketProducts).where(eq(ticketProducts.ticket_id, ticket.id));
  await changeTicket(tx, staff, loaded, {});
}

/** The portal's form takes a purchase in place of the answers about it. */
export const pickPurchase: PickPurchase = async (tx, customer, purchaseId) => {
  const loaded = await requireSale(tx, customer, purchaseId);
  const { product, source, reference } = customerPurchaseRecord(loaded, customer);
  return {
    details: {
      product: shorten(product.name, DETAIL_LIMIT),
      bought_at: SOURCE_LABELS[source],
      order_id: reference ? shorten(reference, DETAIL_LIMIT) : `Purchase ${purchaseId}`,
    },
    // Only now, because a new ticket takes its own locks before the catalogue's.
    link: async (ticket) =>
      link(tx, ticket, (await lockSale(tx, customer, purchaseId)).product.id, purchaseId),
  };
};

/** A product's name that the customer typed links the ticket to it. */
export async function linkTypedProduct(tx: Tx, { type, after: { ticket } }: TicketEvent): Promise<void> {
  if (type !== 'created' || !ticket.details.product) return;
  await lockCatalogue(tx, ticket.brand_id);
  const [named] = (await findNames(tx, ticket.brand_id, [ticket.details.product])).values();
  if (named) await link(tx, ticket, named.product_id, null);
}

export async function moveLinksOnMerge({ db }: Tx, event: ProductEvent): Promise<void> {
  if (event.type !== 'merged') return;
  await db
    .update(ticketProducts)
    .set({ product_id: event.into })
    .where(inArray(ticketProducts.product_id, event.from));
}

/** The ticket that goes on is about what the merged one was, unless it says so itself. */
export async function keepLinkOnTicketMerge(tx: Tx, { type, after: { ticket } }: TicketEvent): Promise<void> {
  if (type !== 'merged' || ticket.merged_into === null) return;
  await lockCatalogue(tx, ticket.brand_id);
  const [[merged], [own]] = [
    await selectLink(tx, { ticketId: ticket.id }),
    await selectLink(tx, { ticketId: ticket.merged_into }),
  ];
  if (merged && (!own || (own.sale_id === null && own.product.id === merged.product.id)))
    await link(tx, { ...ticket, id: ticket.merged_into }, merged.product.id, merged.sale_id);
}
