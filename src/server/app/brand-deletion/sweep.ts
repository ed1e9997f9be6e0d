import { and, isNotNull, isNull, lte } from 'drizzle-orm';
import { RESTORE_DAYS } from '#contracts/billing/terms.ts';
import { addDays } from '#server/billing/subscriptions/calendar.ts';
import {
  coveredStanding,
  type Standing,
  type SubscriptionWithPlan,
} from '#server/billing/subscriptions/life-cycle.ts';
import {
  billedStanding,
  brandsCoveredBy,
  selectSubscriptions,
} from '#server/billing/subscriptions/queries.ts';
import { subscriptions } from '#server/billing/subscriptions/schema.ts';
import { isSelling } from '#server/billing/subscriptions/selling.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { runSweeps } from '#server/platform/jobs/jobs.ts';
import { isPastRestoring, purgeBrand } from './purge-brand.ts';

export async function sweepDeletedBrands(desk: Desk): Promise<void> {
  const now = desk.clock.now();
  const due = await desk.db
    .select({ id: brands.id })
    .from(brands)
    .where(and(lte(brands.deleted_at, addDays(now, -RESTORE_DAYS)), isNull(brands.purged_at)));
  for (const { id } of due)
    await transact(desk, (tx) => purgeBrand(tx, id, (brand) => isPastRestoring(brand, now)));
}

const isDueForPurge = ({ purgeAt }: Standing, now: Date): boolean => purgeAt !== null && purgeAt <= now;

/** Purges the brands of subscriptions that ended long ago, unless suspended. One that fails does not hold up the others. */
export async function sweepLapsedBrands(desk: Desk): Promise<void> {
  if (!(await isSelling(desk))) return;
  const now = desk.clock.now();
  const warned = await selectSubscriptions(
    desk,
    and(isNotNull(subscriptions.last_warned_at), isNotNull(subscriptions.paying_brand_id)),
  );
  const purgeBrandsOf = async ({ subscription }: SubscriptionWithPlan): Promise<void> => {
    for (const { id } of await brandsCoveredBy(desk, subscription)) {
      await transact(desk, (tx) =>
        purgeBrand(
          tx,
          id,
          async ({ suspended_at }) => !suspended_at && isDueForPurge(await billedStanding(tx, id), now),
        ),
      );
    }
  };
  const due = warned.filter((each) => isDueForPurge(coveredStanding(each, now), now));
  await runSweeps(
    desk,
    due.map((each) => () => purgeBrandsOf(each)),
  );
}
