import { and, inArray, lt, lte, sql } from 'drizzle-orm';
import { SOURCE_LIMITS } from '#contracts/integrations/sales-sources/rules.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { dropErasedNotices } from './forget-notices.ts';
import { READER_VERSION } from './formats.ts';
import { saleNotices } from './schema.ts';

const DELETED_AT_ONCE = 5000;

export async function sweepNotices(desk: Desk): Promise<void> {
  const { db, clock, events } = desk;
  await dropErasedNotices(desk);
  await db
    .update(saleNotices)
    .set({ state: 'waiting' })
    .where(and(sql`${saleNotices.state} = 'unreadable'`, lt(saleNotices.read_by, READER_VERSION)));

  const brand = { brandId: saleNotices.brand_id };
  const due = await db
    .select(brand)
    .from(saleNotices)
    .where(sql`${saleNotices.state} = 'waiting'`)
    .union(db.select(brand).from(saleNotices).where(lte(saleNotices.forward_at, clock.now())));
  for (const { brandId } of due) events.emit({ type: 'notices-due', brandId });

  const old = db
    .select({ id: saleNotices.id })
    .from(saleNotices)
    .where(
      and(
        lt(saleNotices.received_at, later(clock.now(), -SOURCE_LIMITS.keptDays * DAY)),
        inArray(saleNotices.state, ['unverified', 'sale', 'no_sale']),
      ),
    )
    .limit(DELETED_AT_ONCE);
  await db.delete(saleNotices).where(inArray(saleNotices.id, old));
}
