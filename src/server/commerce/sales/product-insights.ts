import { and, count, eq, gte, isNull, lt, ne, sql } from 'drizzle-orm';
import type { ProductInsights } from '#contracts/commerce/sales/routes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { lastDays } from '#server/support/insights/days.ts';
import type { IsAbout } from '#server/support/queues/list.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { productNames, products } from '../products/schema.ts';
import { sales, ticketProducts } from './schema.ts';

const MOST_PRODUCTS = 50;

/** A line of the table is a group, or a product that is in none. */
const line = {
  name: sql<string>`coalesce(nullif(${products.group}, ''), ${products.name})`,
  is_group: sql<boolean>`${products.group} <> ''`,
};

/** The tickets of one line of the table, or with `any`, of them all. */
export const isAbout: IsAbout = (brandId, about) => {
  const name = about.slice(about.indexOf(':') + 1);
  const which = and(
    eq(ticketProducts.brand_id, brandId),
    about === 'any'
      ? undefined
      : sql`${line.name} = ${name} and (${line.is_group}) = ${about.startsWith('group:')}`,
  );
  return sql`(${isNull(tickets.merged_into)} and ${tickets.id} in (
    select ${ticketProducts.ticket_id} from ${ticketProducts} join ${products} on ${products.id} = ${ticketProducts.product_id}
    where ${which}))`;
};

const rate = (counts: { sales: number; tickets: number }): ProductInsights['totals'] => ({
  ...counts,
  tickets_per_100_sales: counts.sales > 0 ? Math.round((counts.tickets * 1000) / counts.sales) / 10 : null,
});

/** Compares the tickets that were opened in a period with the sales that were made in it. */
export async function productInsights(
  { db, clock }: Desk,
  brandId: number,
  { days, tz }: { days: number; tz: string },
): Promise<ProductInsights> {
  const { bounds } = lastDays(clock.now(), days, tz);
  const [from = clock.now(), until = clock.now()] = [bounds[0], bounds.at(-1)];

  const asked = await db
    .select({ ...line, count: count() })
    .from(ticketProducts)
    .innerJoin(tickets, eq(tickets.id, ticketProducts.ticket_id))
    .innerJoin(products, eq(products.id, ticketProducts.product_id))
    .where(
      and(
        eq(ticketProducts.brand_id, brandId),
        gte(tickets.created_at, from),
        ne(tickets.status, 'trash'),
        isNull(tickets.merged_into),
      ),
    )
    .groupBy(line.name, line.is_group);
  const byName = db
    .select({ name_id: sales.name_id, sold: count().as('sold') })
    .from(sales)
    .where(and(eq(sales.brand_id, brandId), gte(sales.sold_at, from), lt(sales.sold_at, until)))
    .groupBy(sales.name_id)
    .as('by_name');
  const sold = await db
    .select({ ...line, count: sql`sum(${byName.sold})`.mapWith(Number) })
    .from(byName)
    .innerJoin(productNames, eq(productNames.id, byName.name_id))
    .innerJoin(products, eq(products.id, productNames.product_id))
    .groupBy(line.name, line.is_group);

  const salesOfLine = new Map(sold.map((row) => [`${row.is_group}${row.name}`, row.count]));
  const total = (rows: { count: number }[]): number => rows.reduce((all, row) => all + row.count, 0);
  return {
    by_product: asked
      .toSorted((a, b) => b.count - a.count || a.name.localeCompare(b.name))
      .slice(0, MOST_PRODUCTS)
      .map(({ name, is_group, count: opened }) => ({
        name,
        is_group,
        ...rate({ tickets: opened, sales: salesOfLine.get(`${is_group}${name}`) ?? 0 }),
      })),
    totals: rate({ tickets: total(asked), sales: total(sold) }),
  };
}
