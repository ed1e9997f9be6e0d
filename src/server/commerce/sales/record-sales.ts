import { sql } from 'drizzle-orm';

import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { arrayOf, givenRows } from '#server/platform/database/arrays.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { countSales, lockCatalogue } from '../products/names.ts';
import type { SaleEvent } from './events.ts';
import { keepErased } from './keep-erased.ts';
import { findInOtherLayouts, noteLayout } from './layouts.ts';
import { countedIds, nameOfWay, reportKey, type Way } from './report-keys.ts';
import { factsOf, type SaleReport } from './sale-facts.ts';
import { saleKeys, sales } from './schema.ts';
import { findTwins, type Facts } from './twins.ts';

export interface Recorded {
  id: number;
  /** False if the desk knew of the sale already, by this way or another. */
  isNew: boolean;
}

/** Returns their ids, in order. */
async function insertSales(tx: Tx, brandId: number, by: Way, fresh: Facts[]): Promise<number[]> {
  if (fresh.length === 0) return [];
  const ways = [nameOfWay(by), by.layout ?? []].flat();
  const rows = givenRows(fresh, {
    at: ['integer', (_sale, at) => at],
    name_id: ['integer', (sale) => sale.name_id],
    payer_id: ['integer', (sale) => sale.payer_id],
    recipient_id: ['integer', (sale) => sale.recipient_id],
    price_l: ['integer', (sale) => sale.price_l],
    channel: ['text', (sale) => sale.channel],
    reference: ['text', (sale) => sale.reference],
    reference_mark: ['text', (sale) => sale.reference_mark],
    issuer: ['text', (sale) => sale.issuer],
    sold_at: ['timestamptz', (sale) => sale.sold_at.toISOString()],
  });
  const inserted = await tx.db.execute(sql`
    insert into ${sales} (brand_id, source, ways, name_id, payer_id, recipient_id, price_l, channel, reference, reference_mark, issuer, sold_at)
    select ${brandId}, ${by.source}, ${arrayOf('text', ways)}, name_id, payer_id, recipient_id, price_l, channel, reference, reference_mark, issuer, sold_at
    from ${rows} order by at returning id`);
  await countSales(tx, fresh);
  return (inserted.rows as { id: number }[]).map(({ id }) => id).toSorted((a, b) => a - b);
}

/** A sale that is reported by a second way takes what the first did not say. */
async function addWay({ db }: Tx, way: string, seen: (Facts & { id: number })[]): Promise<void> {
  if (seen.length === 0) return;
  const rows = givenRows(seen, {
    id: ['integer', (sale) => sale.id],
    channel: ['text', (sale) => sale.channel],
    reference: ['text', (sale) => sale.reference],
    reference_mark: ['text', (sale) => sale.reference_mark],
    issuer: ['text', (sale) => sale.issuer],
  });
  await db.execute(sql`
    update ${sales} set ways = array_append(array_remove(ways, ${way}), ${way}), channel = coalesce(sales.channel, given.channel),
      reference = coalesce(sales.reference, given.reference),
      reference_mark = coalesce(sales.reference_mark, given.reference_mark),
      issuer = case when coalesce(sales.reference, sales.reference_mark) is null then given.issuer else sales.issuer end
    from ${rows} where sales.id = given.id`);
}

/** The sale that each report is of, where another way or a file of another layout has brought it. */
async function findKnown(tx: Tx, brandId: number, by: Way, facts: Facts[]): Promise<Map<number, number>> {
  const known = await findTwins(tx, brandId, nameOfWay(by), facts);
  if (!by.layout) return known;
  await noteLayout(tx, by.layout, [...known.values()]);
  const rest = facts.filter((_sale, at) => !known.has(at));
  if (!by.followsFiles || rest.length === 0) return known;
  const found = await findInOtherLayouts(tx, brandId, by.layout, rest);
  await noteLayout(tx, by.layout, [...found.values()]);
  for (const [at, id] of found) known.set(facts.indexOf(rest[at] as Facts), id);
  return known;
}

/**
 * The one way in which sales come into being. Each is recorded once, however often and by whichever ways it is
 * reported. It answers for each report, in order. The cost of a call hardly depends on how many it has, up to some hundreds.
 */
export async function recordSales(
  tx: Tx,
  brandId: number,
  by: Way,
  reports: SaleReport[],
): Promise<Recorded[]> {
  const { source, layout } = by;
  await lockCatalogue(tx, brandId);
  const way = nameOfWay(by);
  const keyOfReport = (sale: SaleReport): string => reportKey(way, sale);
  const ids = await countedIds(tx, brandId, reports.map(keyOfReport));
  if (layout) await noteLayout(tx, layout, [...ids.values()]);

  const unseen = new Map<string, SaleReport>();
  for (const sale of reports)
    if (!ids.has(keyOfReport(sale)) && !unseen.has(keyOfReport(sale))) unseen.set(keyOfReport(sale), sale);
  const unclaimed = new Set<number>();
  if (unseen.size > 0) {
    const facts = await factsOf(tx, brandId, await keepErased(tx, brandId, way, [...unseen.values()]));
    const twins = await findKnown(tx, brandId, by, facts);
    await addWay(
      tx,
      way,
      facts.flatMap((sale, at) => (twins.has(at) ? { ...sale, id: twins.get(at) ?? 0 } : [])),
    );
    const saleIds = await insertSales(
      tx,
      brandId,
      by,
      facts.filter((_sale, at) => !twins.has(at)),
    );
    const keys = [...unseen.keys()];
    let next = 0;
    for (const [at, key] of keys.entries()) ids.set(key, twins.get(at) ?? saleIds[next++] ?? 0);
    const rows = givenRows(keys, {
      key: ['text', (key) => key],
      sale_id: ['integer', (key) => ids.get(key) ?? null],
    });
    await tx.db.execute(
      sql`insert into ${saleKeys} (brand_id, key, sale_id) select ${brandId}, key, sale_id from ${rows}`,
    );
    for (const id of saleIds) unclaimed.add(id);
    if (saleIds.length > 0)
      await report(tx, 'sale', { brandId, saleIds, origin: source === 'csv' ? 'import' : 'live' });
  }
  return reports.map((sale) => {
    const id = ids.get(keyOfReport(sale)) ?? 0;
    return { id, isNew: unclaimed.delete(id) };
  });
}

/** An import tells the team's pages itself, when it is over. */
export async function announceSales(tx: Tx, { brandId, origin }: SaleEvent): Promise<void> {
  if (origin === 'live') await announceBrandChange(tx, brandId, 'sales');
}
