import { and, asc, eq, isNull } from 'drizzle-orm';
import { LAPSE_DAYS } from '#contracts/billing/terms.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import { addDays, latest } from './calendar.ts';
import { saveCover } from './cover.ts';
import { createDefaultPlans } from './plans.ts';
import { selectSubscriptions, updateSubscription } from './queries.ts';
import { covers } from './schema.ts';
import { confirmPlans } from './selling.ts';
import { findFirstCover } from './slots.ts';

const SETTING = 'billing';

/** No brand is suspended, hidden or purged for the time during which nobody could pay. */
async function startClocks(tx: Tx): Promise<void> {
  const now = tx.clock.now();
  const { trial_days } = await readSalesTerms(tx);
  for (const { subscription, plan } of await selectSubscriptions(tx, undefined)) {
    const ends_at = plan ? latest(subscription.ends_at, now) : addDays(now, trial_days);
    await updateSubscription(tx, subscription, { ends_at });
  }
  const uncovered = await tx.db
    .select({ brandId: brands.id, ownerId: members.user_id })
    .from(brands)
    .innerJoin(members, and(eq(members.brand_id, brands.id), eq(members.role, 'owner')))
    .leftJoin(covers, eq(covers.brand_id, brands.id))
    .where(and(isNull(covers.subscription_id), isNull(brands.deleted_at), isNull(brands.purged_at)))
    .orderBy(asc(brands.id));
  for (const { brandId, ownerId } of uncovered) {
    if (await findFirstCover(tx, brandId, ownerId)) continue;
    await saveCover(tx, brandId, { grace_until: addDays(now, LAPSE_DAYS.grace) });
  }
}

/** Call it at each start. It gives a new desk its plans, and notices that billing was switched on. */
export function openBilling(desk: Desk): Promise<void> {
  return transact(desk, async (tx) => {
    await createDefaultPlans(tx);
    if (tx.config.mode === 'demo') await confirmPlans(tx);
    if (tx.config.billing && (await readSetting(tx.db, SETTING)) === 'off') await startClocks(tx);
    await writeSetting(tx.db, SETTING, tx.config.billing ? 'on' : 'off');
  });
}
