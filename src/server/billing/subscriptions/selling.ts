import { lt } from 'drizzle-orm';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { announceSubscription } from './notices.ts';
import { offeredPlans } from './plans.ts';
import { selectSubscriptions, updateSubscription } from './queries.ts';
import { subscriptions, type PlanRow } from './schema.ts';

export const PLANS_CONFIRMED = 'plans-confirmed';

/** A new desk's plans have token prices, so it sells nothing until its operator has confirmed them. */
export async function isSelling({ db, config }: Desk): Promise<boolean> {
  return config.billing && (await readSetting(db, PLANS_CONFIRMED)) !== undefined;
}

export async function requireSelling(desk: Desk): Promise<void> {
  if (await isSelling(desk)) return;
  throw conflict('No plan is on sale yet. Ask the operator of this desk.', 'not_selling');
}

/** False if they were confirmed before. A trial that ran out while nobody could pay begins its grace now. */
export async function confirmPlans(tx: Tx): Promise<boolean> {
  await lockMoney(tx);
  if (await readSetting(tx.db, PLANS_CONFIRMED)) return false;
  await writeSetting(tx.db, PLANS_CONFIRMED, 'yes');
  const now = tx.clock.now();
  for (const { subscription } of await selectSubscriptions(tx, lt(subscriptions.ends_at, now)))
    await announceSubscription(tx, await updateSubscription(tx, subscription, { ends_at: now }));
  return true;
}

export async function plansOnSale(desk: Desk): Promise<PlanRow[]> {
  return (await isSelling(desk)) ? offeredPlans(desk) : [];
}
