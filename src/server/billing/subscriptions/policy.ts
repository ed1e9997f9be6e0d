import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import type { Role } from '#contracts/platform/roles.ts';
import type { SubscriptionWithPlan } from './life-cycle.ts';

/** What the owner or a co-owner may do with a subscription that covers this many brands. */
export function subscriptionAbilities(
  role: Role,
  current: SubscriptionWithPlan | null,
  brandCount: number,
): SubscriptionDetail['can'] {
  const isBought = current?.plan?.is_vip === false;
  const change = role === 'owner' || brandCount <= 1;
  return { extend: isBought, change, renew: isBought && change };
}
