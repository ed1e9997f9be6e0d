import { and, eq, inArray, lt } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { changeRefund, lockRefunds } from './change-refund.ts';
import { refunds } from './schema.ts';

const SILENCE = 15 * MINUTE;

/** A box that was given a refund, and has since been deleted, revoked or cut off, may have paid it. */
export async function sweepSilentRefunds(desk: Desk): Promise<void> {
  const isOverdue = and(
    eq(refunds.status, 'paying'),
    lt(refunds.given_at, later(desk.clock.now(), -SILENCE)),
  );
  const theirs = desk.db.select({ id: refunds.brand_id }).from(refunds).where(isOverdue);
  for (const brand of await desk.db.select().from(brands).where(inArray(brands.id, theirs)))
    await transact(desk, async (tx) => {
      for (const refund of await lockRefunds(tx, brand.id, isOverdue))
        await changeRefund(tx, { brand }, refund, { status: 'unknown', reason: 'NO_ANSWER' });
    });
}
