import { and, asc, desc, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { product as productSchema } from '#contracts/commerce/products/routes.ts';
import { PRODUCT_LIMITS, productKey } from '#contracts/commerce/products/rules.ts';
import { atLeast } from '#contracts/platform/roles.ts';
import type { Membership } from '#server/brands/brand/queries.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import { productNames, products, type ProductRow } from './schema.ts';

export async function requireProducts({ db }: Desk, brandId: number, ids: number[]): Promise<ProductRow[]> {
  const found = await db
    .select()
    .from(products)
    .where(and(eq(products.brand_id, brandId), inArray(products.id, ids)));
  if (found.length < new Set(ids).size)
    throw notFound('Product not found. It may have been merged into another.');
  return found;
}

export async function requireProduct(desk: Desk, brandId: number, id: number): Promise<ProductRow> {
  return theRow(await requireProducts(desk, brandId, [id]));
}

/** Products with every word of `search` in one of their names, present or former, or in their group's. */
export function matchesProductSearch(search: string): SQL | undefined {
  const words = productKey(search).split(' ').filter(Boolean);
  const has = (word: string): SQL =>
    sql`(strpos(lower(${products.group}), ${word}) > 0 or exists (
      select from ${productNames} known where known.product_id = ${products.id} and strpos(known.key, ${word}) > 0))`;
  return and(...words.map(has));
}

export async function listProducts(
  { db }: Desk,
  { brand, role }: Membership,
  { search, page }: { search: string; page: number },
): Promise<{ products: z.output<typeof productSchema>[]; total: number }> {
  const which = and(eq(products.brand_id, brand.id), matchesProductSearch(search));
  const rows = await db
    .select({
      id: products.id,
      name: products.name,
      group: products.group,
      notice: products.notice,
      sales: sql`sum(${productNames.sales})`.mapWith(Number),
      revenue_l: sql`sum(${productNames.revenue_l})`.mapWith(Number),
      last_sold_at: sql<Date | null>`max(${productNames.last_sold_at})`.mapWith(productNames.last_sold_at),
    })
    .from(products)
    .innerJoin(productNames, eq(productNames.product_id, products.id))
    .where(which)
    .groupBy(products.id)
    .orderBy(sql`lower(${products.name})`, asc(products.id))
    .limit(PRODUCT_LIMITS.perPage)
    .offset((page - 1) * PRODUCT_LIMITS.perPage);
  const seesRevenue = atLeast(role, 'co-owner');
  return {
    products: rows.map((row) => ({ ...row, revenue_l: seesRevenue ? row.revenue_l : null })),
    total: await db.$count(products, which),
  };
}

export function productsWithNotice({ db }: Desk, brandId: number): Promise<ProductRow[]> {
  return db
    .select()
    .from(products)
    .where(and(eq(products.brand_id, brandId), ne(products.notice, '')))
    .orderBy(desc(products.noticed_at), desc(products.id))
    .limit(PRODUCT_LIMITS.knownIssues);
}
