import { sql, type SQL } from 'drizzle-orm';
import { arrayOf, ofGrowingBrand } from '#server/platform/database/arrays.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { products, productNames } from '../products/schema.ts';
import { buyers, sales } from './schema.ts';
import { CANDIDATES, pairedOff, reportRows, WINDOW, type Facts, type Match } from './twins.ts';

/** A letter that one encoding spoils in another, or what is left of it. */
const SPOILABLE = '[^ -~]|\\?';

/** One file has only their name and the other only their UUID, or the name is spoilt. */
const mayBeOneAvatar = (column: 'payer_id' | 'recipient_id'): SQL => sql`(
  select (count(uuid) = 1 and bool_and((uuid is null) <> (username is null))) or bool_and(name ~ ${SPOILABLE})
  from ${buyers} where id in (sale.${sql.raw(column)}, given.${sql.raw(column)}))`;

/** Two rows of one layout are two sales, so a sale keeps each layout that has reported it among its ways. */
export async function noteLayout({ db }: Tx, layout: string, saleIds: number[]): Promise<void> {
  if (saleIds.length === 0) return;
  await db.execute(sql`update ${sales} set ways = array_append(ways, ${layout})
    where id = any(${arrayOf('integer', saleIds)}) and not ${layout} = any(ways)`);
}

/**
 * For each row of a file, the sale that a file of another layout has brought, if any. The price must agree, and so must
 * the reference or the time. All else may differ only as a missing column or a wrong encoding would make it differ.
 */
export async function findInOtherLayouts(
  { db }: Tx,
  brandId: number,
  layout: string,
  reports: Facts[],
): Promise<Map<number, number>> {
  const { rows } = await db.execute<Match>(sql`
    select given.at, sale.id from ${reportRows(reports)}
    cross join lateral (
      (select * from ${sales} where ${ofGrowingBrand(sales.brand_id, brandId)} and reference = given.reference limit ${CANDIDATES})
      union
      (select * from ${sales} where name_id = given.name_id and sold_at = given.sold_at and not ${layout} = any(ways)
        limit ${CANDIDATES})
      union
      (select * from ${sales} where payer_id = given.payer_id
        and sold_at between given.sold_at - ${WINDOW}::interval and given.sold_at + ${WINDOW}::interval
        limit ${CANDIDATES})
    ) sale
    cross join lateral (
      select product_id, product_id = given.product_id as same_product,
        sale.payer_id = given.payer_id as same_payer,
        sale.recipient_id = given.recipient_id as same_recipient,
        coalesce(sale.reference, sale.reference_mark) = given.reference as same_reference,
        abs(extract(epoch from sale.sold_at - given.sold_at)) as apart
      from ${productNames} where id = sale.name_id
    ) likeness
    where sale.price_l = given.price_l
      and not ${layout} = any(sale.ways) and exists (select from unnest(sale.ways) way where starts_with(way, 'csv'))
      and coalesce(sale.channel = given.channel, true)
      and case
        when same_reference then same_payer or apart = 0
        -- One may be the order's number, and the other the line's.
        when not same_reference then apart = 0 and (sale.issuer is null or given.issuer is null)
        -- Without seconds, in another zone, or the earlier one is the midnight of a date with no time.
        else apart < 60 or (same_payer and apart < 86400 and
          0 in (apart % 900, extract(epoch from least(sale.sold_at, given.sold_at)) % 900)) end
      and (same_product or (same_payer and ((same_reference and sale.issuer = given.issuer) or
        ((same_reference or apart < 60) and (
          select bool_and(name ~ ${SPOILABLE}) from ${products} where id in (likeness.product_id, given.product_id))))))
      and (same_payer or same_reference or ${mayBeOneAvatar('payer_id')})
      and (same_recipient or sale.recipient_id = sale.payer_id or given.recipient_id = given.payer_id
        or ${mayBeOneAvatar('recipient_id')})
    order by same_reference is true desc, same_payer desc, same_product desc, same_recipient desc, apart, sale.id, given.at`);
  return pairedOff(rows as Match[]);
}
