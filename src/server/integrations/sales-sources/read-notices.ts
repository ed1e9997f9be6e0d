import { and, asc, eq, sql } from 'drizzle-orm';
import { SOURCE_KINDS } from '#contracts/integrations/sales-sources/rules.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { salesOfErased } from '#server/commerce/sales/erased-buyers.ts';
import { recordSales } from '#server/commerce/sales/record-sales.ts';
import { givenRows } from '#server/platform/database/arrays.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { isSource } from './edit-sources.ts';
import { dropErasedNotices } from './forget-notices.ts';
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

    const ofErased = new Set<number>();

    for (const kind of SOURCE_KINDS) {
      const theirs = read.filter(({ notice }) => notice.kind === kind);
      const heard = theirs.at(-1)?.notice.received_at;
      if (!heard) continue;
      const sold = theirs.flatMap(({ notice, reading }) =>
        reading.state === 'sale' ? { ...reading.sale, noticeId: notice.id } : [],
      );
      const saleIds = (await recordSales(tx, brandId, { source: kind }, sold)).map(({ id }) => id);
      const erased = await salesOfErased(tx, saleIds);
      for (const [at, { noticeId }] of sold.entries())
        if (erased.has(saleIds[at] ?? 0)) ofErased.add(noticeId);
      await tx.db
        .update(salesSources)
        .set({
          last_heard_at: sql`greatest(${salesSources.last_heard_at}, ${heard.toISOString()}::timestamptz)`,
          latest_product: sold.at(-1)?.product_name,
        })
        .where(isSource(brandId, kind));
    }

    const outcomes = givenRows(read, {
      id: ['integer', ({ notice }) => notice.id],
      state: ['text', ({ notice, reading }) => (ofErased.has(notice.id) ? 'erased' : reading.state)],
      problem: ['text', ({ reading }) => (reading.state === 'unreadable' ? reading.problem : null)],
    });
    await tx.db.execute(sql`
      update ${saleNotices} set state = given.state, problem = given.problem, read_by = ${READER_VERSION}
      from ${outcomes} where ${saleNotices.id} = given.id`);
    if (ofErased.size > 0) await dropErasedNotices(tx);
    await announceBrandChange(tx, brandId, 'sales');
    return true;
  });
}
