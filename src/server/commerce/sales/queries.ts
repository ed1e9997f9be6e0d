import { and, desc, eq, inArray, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Listing } from '#contracts/commerce/sales/routes.ts';
import { SALE_LIMITS } from '#contracts/commerce/sales/rules.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { lockCatalogue } from '../products/names.ts';
import { matchesProductSearch } from '../products/queries.ts';
import { productNames, products } from '../products/schema.ts';
import { claimName, isAvatar, isCustomer, usernameOf } from './buyers.ts';
import { buyers, sales, type BuyerRow, type SaleRow } from './schema.ts';

/** A sale with what is shown of it. */
export interface LoadedSale {
  sale: Pick<SaleRow, 'id' | 'price_l' | 'refunded_l' | 'source' | 'reference' | 'sold_at'>;
  product: { id: number; name: string; notice: string };
  /** The name that it was sold under, as `productKey` spells it. */
  soldAs: string;
  payer: Pick<BuyerRow, 'id' | 'uuid' | 'name' | 'username'>;
  recipient: LoadedSale['payer'];
  /** Null unless the recipient has another paid sale of the product. Then, whether one of those is not refunded in full. */
  duplicateStands: boolean | null;
}

const [payers, recipients] = [alias(buyers, 'payers'), alias(buyers, 'recipients')];

const duplicateStands = sql<boolean | null>`(
  select bool_or(other.refunded_l < other.price_l) from ${productNames} known
  join ${sales} other on other.recipient_id = ${sales.recipient_id} and other.name_id = known.id
  where known.product_id = ${products.id} and other.id <> ${sales.id} and other.price_l > 0 and ${sales.price_l} > 0)`;

function joined(db: Database, which: SQL | undefined): Statement<LoadedSale[]> {
  const { id, price_l, refunded_l, source, reference, sold_at } = sales;
  return db
    .select({
      sale: { id, price_l, refunded_l, source, reference, sold_at },
      product: { id: products.id, name: products.name, notice: products.notice },
      soldAs: productNames.key,
      payer: { id: payers.id, uuid: payers.uuid, name: payers.name, username: payers.username },
      recipient: {
        id: recipients.id,
        uuid: recipients.uuid,
        name: recipients.name,
        username: recipients.username,
      },
      duplicateStands,
    })
    .from(sales)
    .innerJoin(productNames, eq(productNames.id, sales.name_id))
    .innerJoin(products, eq(products.id, productNames.product_id))
    .innerJoin(payers, eq(payers.id, sales.payer_id))
    .innerJoin(recipients, eq(recipients.id, sales.recipient_id))
    .where(which)
    .orderBy(desc(sales.sold_at), desc(sales.id));
}

export const loadSales = ({ db }: Desk, ids: number[]): Promise<LoadedSale[]> =>
  joined(db, inArray(sales.id, ids));

export async function findSale(desk: Desk, id: number | null): Promise<LoadedSale | undefined> {
  return id === null ? undefined : (await loadSales(desk, [id]))[0];
}

/** Paid for by one of these buyers, or given to one. */
function involving(db: Database, whom: SQL | undefined): SQL | undefined {
  const theirs = sql`array(${db.select({ id: buyers.id }).from(buyers).where(whom)})`;
  return or(sql`${sales.payer_id} = any(${theirs})`, sql`${sales.recipient_id} = any(${theirs})`);
}

/** The page is chosen first, so that only its sales are joined and marked. */
function onPage(db: Database, which: SQL | undefined, offset: number | Placeholder): Statement<LoadedSale[]> {
  const chosen = db
    .select({ id: sales.id })
    .from(sales)
    .where(which)
    .orderBy(desc(sales.sold_at), desc(sales.id))
    .limit(SALE_LIMITS.perPage + 1)
    .offset(offset);
  return joined(db, sql`${sales.id} = any(array(${chosen}))`);
}

const selectPage = prepared(
  ($: Placeholders<{ brandId: number; uuid: string; username: string; offset: number }>, db) =>
    onPage(db, involving(db, isAvatar($.brandId, $.uuid, $.username)), $.offset),
);

export async function salesOf(
  desk: Desk,
  customer: CustomerRow,
  { search, page }: Listing,
): Promise<{ found: LoadedSale[]; has_more: boolean }> {
  const { db } = desk;
  const offset = (page - 1) * SALE_LIMITS.perPage;
  const { brand_id: brandId, avatar_uuid: uuid, avatar_name } = customer;
  const searched = (): Promise<LoadedSale[]> => {
    const names = db
      .select({ id: productNames.id })
      .from(productNames)
      .innerJoin(products, eq(products.id, productNames.product_id))
      .where(and(eq(products.brand_id, brandId), matchesProductSearch(search)));
    return onPage(db, and(involving(db, isCustomer(customer)), inArray(sales.name_id, names)), offset);
  };
  const found = await (search
    ? searched()
    : selectPage(desk, { brandId, uuid, username: usernameOf(avatar_name), offset }));
  return { found: found.slice(0, SALE_LIMITS.perPage), has_more: found.length > SALE_LIMITS.perPage };
}

/** A sale that the customer paid for or was given. */
export async function requireSale({ db }: Desk, customer: CustomerRow, saleId: number): Promise<LoadedSale> {
  const [found] = await joined(db, and(eq(sales.id, saleId), involving(db, isCustomer(customer))));
  if (!found) throw notFound(phrase('refusal.noPurchase'));
  return found;
}

/**
 * The same, for acting on it: no other transaction changes the brand's sales until the commit, and the customer's own
 * side has its UUID. Take the ticket's lock first, if there is one.
 */
export async function lockSale(tx: Tx, customer: CustomerRow, saleId: number): Promise<LoadedSale> {
  await lockCatalogue(tx, customer.brand_id);
  await claimName(tx, customer.brand_id, { uuid: customer.avatar_uuid, name: customer.avatar_name });
  return requireSale(tx, customer, saleId);
}

/** Counts a refund against a sale, or with a negative amount takes one back. The database keeps the total within the price. */
export async function countRefund({ db }: Tx, saleId: number, amount_l: number): Promise<void> {
  await db
    .update(sales)
    .set({ refunded_l: sql`${sales.refunded_l} + ${amount_l}` })
    .where(eq(sales.id, saleId));
}
