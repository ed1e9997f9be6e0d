import { sql, type SQL } from 'drizzle-orm';
import { givenRows, ofGrowingBrand } from '#server/platform/database/arrays.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { productNames } from '../products/schema.ts';
import { sales, type SaleRow } from './schema.ts';

export type Facts = Omit<SaleRow, 'id' | 'brand_id' | 'refunded_l' | 'source' | 'ways'> & {
  product_id: number;
};

/** A source may report a sale up to a day late, or in an unknown time zone. */
export const WINDOW = '24 hours';
/** Of one payer's sales in that window, or with one reference. It keeps the work in step with the input. */
export const CANDIDATES = 200;

export type Match = { at: number; id: number };

export const reportRows = (reports: Facts[]): SQL =>
  givenRows(reports, {
    at: ['integer', (_report, at) => at],
    name_id: ['integer', (report) => report.name_id],
    product_id: ['integer', (report) => report.product_id],
    payer_id: ['integer', (report) => report.payer_id],
    recipient_id: ['integer', (report) => report.recipient_id],
    price_l: ['integer', (report) => report.price_l],
    channel: ['text', (report) => report.channel],
    reference: ['text', (report) => report.reference ?? report.reference_mark],
    reference_mark: ['text', (report) => report.reference_mark],
    issuer: ['text', (report) => report.issuer],
    sold_at: ['timestamptz', (report) => report.sold_at.toISOString()],
  });

/** Gives each report the first of its matches that no other has taken. */
export function pairedOff(matches: Match[]): Map<number, number> {
  const twins = new Map<number, number>();
  const taken = new Set<number>();
  for (const { at, id } of matches) {
    if (twins.has(at) || taken.has(id)) continue;
    twins.set(at, id);
    taken.add(id);
  }
  return twins;
}

/**
 * For each report, the sale that another way has already brought, if any. Payer, recipient and price must agree.
 * Then equal references settle it. So do different ones, as two sales, unless one is the Marketplace's and the other
 * CasperVend's for a Marketplace sale. Failing that, it is the nearest sale of the same product within a day.
 * A file may have an order under a product's or an avatar's newer name, so there one of those may differ.
 */
export async function findTwins(
  { db }: Tx,
  brandId: number,
  way: string,
  reports: Facts[],
): Promise<Map<number, number>> {
  const { rows: matches } = await db.execute<Match>(sql`
    select given.at, sale.id from ${reportRows(reports)}
    cross join lateral (
      (select * from ${sales} where ${ofGrowingBrand(sales.brand_id, brandId)} and reference = given.reference limit ${CANDIDATES})
      union
      (select * from ${sales} where given.reference_mark is not null
        and payer_id = given.payer_id and reference_mark = given.reference_mark limit ${CANDIDATES})
      union
      (select * from ${sales} where payer_id = given.payer_id
        and sold_at between given.sold_at - ${WINDOW}::interval and given.sold_at + ${WINDOW}::interval
        limit ${CANDIDATES})
    ) sale
    cross join lateral (
      select (select product_id from ${productNames} where id = sale.name_id) = given.product_id as same_product,
        coalesce(coalesce(sale.reference, sale.reference_mark) = given.reference, false) as same_reference,
        coalesce(sale.channel = 'marketplace' and given.channel = 'marketplace', false) as on_marketplace,
        (sale.payer_id, sale.recipient_id) = (given.payer_id, given.recipient_id) as same_people,
        sale.source = 'csv' or starts_with(${way}, 'csv') as by_file
    ) likeness
    where not ${way} = any(sale.ways)
      and sale.price_l = given.price_l
      and case when same_reference then (same_product and same_people) or (by_file
          and ((same_people and on_marketplace) or (same_product and sale.issuer = given.issuer)))
        else same_people and same_product and coalesce(sale.channel = given.channel, true)
          and (coalesce(sale.reference, sale.reference_mark) is null or given.reference is null or (on_marketplace and sale.issuer <> given.issuer)) end
    order by same_reference desc, same_product desc, same_people desc,
      abs(extract(epoch from sale.sold_at - given.sold_at)), sale.id, given.at`);

  return pairedOff(matches as Match[]);
}
