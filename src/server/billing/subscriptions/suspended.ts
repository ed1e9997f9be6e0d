import { eq } from 'drizzle-orm';
import { unpurgedBrandsOf } from '#server/brands/brand/queries.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { announceSubscription } from './notices.ts';
import { billedStanding, brandsCoveredBy, selectSubscriptions, updateSubscription } from './queries.ts';
import { subscriptions, type SubscriptionRow } from './schema.ts';

/** Why a suspension keeps this user from creating a brand, if one does. A new brand would be a way round it. */
export async function barToNewBrand(desk: Desk, userId: number): Promise<string | undefined> {
  const suspended = (await unpurgedBrandsOf(desk, userId)).find(({ suspended_at }) => suspended_at);
  return suspended && `You cannot create a brand while ${suspended.name} is suspended.`;
}

/** Whether every brand of a plan is suspended. It then serves nobody, so nobody is charged or asked to pay for it. */
export async function isStopped(desk: Desk, subscription: SubscriptionRow): Promise<boolean> {
  return (await brandsCoveredBy(desk, subscription)).every(({ suspended_at }) => suspended_at);
}

/** For an owner who is banned, and so can no longer switch them off. */
export async function stopRenewalsOf(tx: Tx, ownerId: number): Promise<void> {
  await lockMoney(tx);
  for (const { subscription } of await selectSubscriptions(tx, eq(subscriptions.owner_id, ownerId)))
    await announceSubscription(tx, await updateSubscription(tx, subscription, { auto_renews: false }));
}

/** A suspended brand outlives the date that it was warned of, so once it is lifted it is warned afresh. */
export async function restartPurgeWarnings(tx: Tx, brandId: number): Promise<void> {
  await lockMoney(tx);
  const { current } = await billedStanding(tx, brandId);
  if (current)
    await updateSubscription(tx, current.subscription, { first_warned_at: null, last_warned_at: null });
}
