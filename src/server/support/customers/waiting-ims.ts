import { and, eq, min } from 'drizzle-orm';
import { brands } from '#server/brands/brand/schema.ts';
import { awaitsPlace, releaseToRelay } from '#server/grid/outbox/awaiting-limit.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { customers } from './schema.ts';
import { mayIm } from './strangers.ts';

/** Lets the relay have the IMs that wait for their brand's limit, oldest first, as far as there are places. */
export async function sweepWaitingIms(desk: Desk): Promise<void> {
  const waiting = await desk.db
    .select({ brand: brands, customer: customers })
    .from(outbox)
    .innerJoin(brands, eq(brands.id, outbox.sender))
    .innerJoin(
      customers,
      and(eq(customers.brand_id, brands.id), eq(customers.avatar_uuid, outbox.avatar_uuid)),
    )
    .where(awaitsPlace(desk))
    .groupBy(brands.id, customers.id)
    .orderBy(min(outbox.id));
  const full = new Set<number>();
  for (const { brand, customer } of waiting) {
    if (full.has(brand.id) && !customer.came_at) continue;
    await transact(desk, async (tx) => {
      if (await mayIm(tx, brand, customer)) await releaseToRelay(tx, brand.id, customer.avatar_uuid);
      else full.add(brand.id);
    });
  }
}
