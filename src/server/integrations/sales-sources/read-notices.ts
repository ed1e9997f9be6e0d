import { and, asc, eq, sql } from 'drizzle-orm';
import { SOURCE_KINDS } from '#contracts/integrations/sales-sources/rules.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { recordSales } from '#server/commerce/sales/record-sales.ts';
import { givenRows } from '#server/platform/database/arrays.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { READER_VERSION, readNotice } from './formats.ts';
import { saleNotices, salesSources } from './schema.ts';

const AT_ONCE = 50;

/** Reads some of a brand's waiting notices, oldest first. Says whether there were any. */
export function readSomeNotices(desk: Desk, brandId: number): Promise<boolean> {
  return transact(desk, async (tx) => {
    const waiting = await tx.db
      .select()
      .from(saleNotices)
      .where(and(eq(saleNotices.brand_id, brandId), sql`${saleNotices.state} = 'waiting'`))
      .orderBy(asc(saleNotices.id))
      .limit(AT_ONCE)
      .for('no key update', { skipLocked: true });
    if (waiting.length === 0) return false;
    const read = waiting.map((notice) => ({ notice, reading: readNotice(notice) }));

    for (const kind of SOURCE_KINDS) {
      const theirs = read.filter(({ notice }) => notice.kind === kind);
      const heard = theirs.at(-1)?.notice.received_at;
      if (!heard) continue;
      const sold = theirs.flatMap(({ reading }) => (reading.state === 'sale' ? reading.sale : []));
      await recordSales(tx, brandId, { source: kind }, sold);
      await tx.db
        .update(salesSources)
        .set({
          last_heard_at: sql`greatest(${salesSources.last_heard_at}, ${heard.toISOString()}::timestamptz)`,
          latest_product: sold.at(-1)?.product_name,
        })
        .where(and(eq(salesSources.brand_id, brandId), eq(salesSources.kind, kind)));
    }

    const outcomes = givenRows(read, {
      id: ['integer', ({ notice }) => notice.id],
      state: ['text', ({ reading }) => reading.state],
      problem: ['text', ({ reading }) => (reading.state === 'unreadable' ? reading.problem : null)],
    });
    await tx.db.execute(sql`
      update ${saleNotices} set state = given.state, problem = given.problem, read_by = ${READER_VERSION}
      from ${outcomes} where ${saleNotices.id} = given.id`);
    await announceBrandChange(tx, brandId, 'sales');
    return true;
  });
}
