import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { Party } from './buyers.ts';
import { partyMarks, referenceMark } from './erased-buyers.ts';
import { factsOf, type SaleReport } from './sale-facts.ts';
import { buyers, sales, type BuyerRow } from './schema.ts';
import { findTwins } from './twins.ts';

/** The erased payer of each report's order, where its number is known. A file may have it under their newer name. */
async function payersByOrder(
  tx: Tx,
  brandId: number,
  erased: BuyerRow[],
  reports: SaleReport[],
): Promise<(number | undefined)[]> {
  const marks = reports.map(({ reference, issuer }) =>
    reference && issuer ? referenceMark(tx, brandId, reference) : '',
  );
  const known = await tx.db
    .select()
    .from(sales)
    .where(
      and(
        inArray(
          sales.payer_id,
          erased.map(({ id }) => id),
        ),
        inArray(sales.reference_mark, marks),
      ),
    );
  return reports.map(
    ({ issuer }, at) =>
      known.find((sale) => sale.reference_mark === marks[at] && sale.issuer === issuer)?.payer_id,
  );
}

/**
 * Takes erased buyers' names out of the reports of what they bought before. A notice is dated by its arrival, so a
 * later report is old too if it matches a sale of theirs. Any other is a new purchase, and keeps its name.
 */
export async function keepErased(
  tx: Tx,
  brandId: number,
  way: string,
  reports: SaleReport[],
): Promise<SaleReport[]> {
  const erased = await tx.db
    .select()
    .from(buyers)
    .where(and(eq(buyers.brand_id, brandId), isNotNull(buyers.erased_at)));
  if (erased.length === 0) return reports;
  const byMark = new Map(erased.flatMap((buyer) => buyer.erased_marks.map((mark) => [mark, buyer] as const)));
  const ordered = await payersByOrder(tx, brandId, erased, reports);

  const read = reports.map((report, at) => {
    const payerMarks = partyMarks(tx, brandId, report.payer);
    const erasedAs = (party: Party, since: Date | null): Party => {
      const marks = party === report.payer ? payerMarks : partyMarks(tx, brandId, party);
      if (ordered[at] && marks.some((mark) => payerMarks.includes(mark))) return { erasedId: ordered[at] };
      const buyer = marks.map((mark) => byMark.get(mark)).find(Boolean);
      return buyer?.erased_at && (!since || buyer.erased_at >= since) ? { erasedId: buyer.id } : party;
    };
    const without = (since: Date | null): SaleReport => ({
      ...report,
      payer: erasedAs(report.payer, since),
      recipient: report.recipient && erasedAs(report.recipient, since),
    });
    return { byDate: without(report.sold_at), ifOld: without(null) };
  });

  const doubtful = read.filter(
    ({ byDate, ifOld }) =>
      byDate.payer.erasedId !== ifOld.payer.erasedId ||
      byDate.recipient?.erasedId !== ifOld.recipient?.erasedId,
  );
  if (doubtful.length === 0) return read.map(({ byDate }) => byDate);
  const twins = await findTwins(
    tx,
    brandId,
    way,
    await factsOf(
      tx,
      brandId,
      doubtful.map(({ ifOld }) => ifOld),
    ),
  );
  const old = new Set(doubtful.filter((_each, at) => twins.has(at)));
  return read.map((each) => (old.has(each) ? each.ifOld : each.byDate));
}
