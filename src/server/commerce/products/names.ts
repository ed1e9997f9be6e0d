import { and, eq, sql } from 'drizzle-orm';
import { productKey } from '#contracts/commerce/products/rules.ts';
import { arrayOf, givenRows } from '#server/platform/database/arrays.ts';
import { report, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { productNames, products, type ProductNameRow } from './schema.ts';

/** A brand's sales are recorded, and its products named and merged, one transaction at a time. */
export async function lockCatalogue({ db }: Tx, brandId: number): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('catalogue'), ${brandId})`);
}

/** Those of these names that lead to a product, by `productKey`. */
export async function findNames(
  { db }: Desk,
  brandId: number,
  names: string[],
): Promise<Map<string, ProductNameRow>> {
  const keys = arrayOf('text', [...new Set(names.map(productKey))]);
  const rows = await db
    .select()
    .from(productNames)
    .where(and(eq(productNames.brand_id, brandId), sql`${productNames.key} = any(${keys})`));
  return new Map(rows.map((row) => [row.key, row]));
}

/** Like `findNames`, and makes a product of each name that is new. Call it under `lockCatalogue`. */
export async function ensureNames(
  tx: Tx,
  brand_id: number,
  names: string[],
): Promise<Map<string, ProductNameRow>> {
  const known = await findNames(tx, brand_id, names);
  const spellings = new Map(names.toReversed().map((name) => [productKey(name), name]));
  const fresh = [...spellings].filter(([key]) => !known.has(key));
  if (fresh.length === 0) return known;
  const made = await tx.db
    .insert(products)
    .values(fresh.map(([, name]) => ({ brand_id, name, created_at: tx.clock.now() })))
    .returning();
  const added = await tx.db
    .insert(productNames)
    .values(made.map(({ id, name }) => ({ brand_id, product_id: id, key: productKey(name) })))
    .returning();
  for (const row of added) known.set(row.key, row);
  await report(tx, 'product', { type: 'named', brandId: brand_id, keys: added.map(({ key }) => key) });
  return known;
}

/** Keeps each name's totals, so that listing products reads no sale. */
export async function countSales(
  { db }: Tx,
  sold: { name_id: number; price_l: number; sold_at: Date }[],
): Promise<void> {
  const rows = givenRows(sold, {
    name_id: ['integer', (sale) => sale.name_id],
    price_l: ['bigint', (sale) => sale.price_l],
    sold_at: ['timestamptz', (sale) => sale.sold_at.toISOString()],
  });
  await db.execute(sql`
    update ${productNames} set sales = sales + added.count, revenue_l = revenue_l + added.sum,
      last_sold_at = greatest(last_sold_at, added.max)
    from (select name_id, count(*), sum(price_l), max(sold_at) from ${rows} group by name_id) added
    where id = added.name_id`);
}
