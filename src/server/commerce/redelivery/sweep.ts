import { and, eq, gte, isNull, lte, or } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { MAX_ORDERS } from './orders.ts';
import { changeRedelivery, lockRedelivery, markFailed } from './outcome.ts';
import { LONGEST_WAIT } from './request.ts';
import { redeliveries } from './schema.ts';

const BOX_PATIENCE = 3 * MINUTE;

/** Frees an order that its box has not answered for any box to take, and gives up on those that cannot end. */
export async function sweepRedeliveries(desk: Desk): Promise<void> {
  const ago = (ms: number): Date => later(desk.clock.now(), -ms);
  const isUnanswered = and(
    eq(redeliveries.status, 'giving'),
    lte(redeliveries.ordered_at, ago(BOX_PATIENCE)),
  );
  const isSpent = or(gte(redeliveries.orders, MAX_ORDERS), lte(redeliveries.created_at, ago(LONGEST_WAIT)));
  const isStuck = and(
    isNull(redeliveries.ended_at),
    or(isUnanswered, and(eq(redeliveries.status, 'waiting'), isSpent)),
  );
  const stuck = await desk.db
    .select({ id: redeliveries.id, brand: brands })
    .from(redeliveries)
    .innerJoin(brands, eq(brands.id, redeliveries.brand_id))
    .where(isStuck);
  for (const { id, brand } of stuck)
    await transact(desk, async (tx) => {
      const locked = await lockRedelivery(tx, and(eq(redeliveries.id, id), isStuck));
      if (!locked) return;
      const { status, orders } = locked.redelivery;
      if (status === 'waiting' || orders >= MAX_ORDERS)
        return markFailed(tx, brand, locked, orders > 0 ? 'unconfirmed' : 'expired');
      await changeRedelivery(tx, locked.redelivery, { status: 'waiting' });
      tx.events.emit({ type: 'redelivery-due', brandId: brand.id });
    });
}
