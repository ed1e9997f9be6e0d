import type { z } from 'zod';
import type { subscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { changeBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once, type IdempotencyClaim } from '#server/platform/idempotency/idempotency.ts';
import { requireBilling } from '../wallet/billing-switch.ts';
import { readSalesTerms } from '../wallet/sales-terms.ts';
import type { Offer } from './offer.ts';
import { planRecord, tierRecord } from './plans.ts';
import { purchase, quoteFor } from './purchase.ts';
import { standingOf } from './queries.ts';
import { detailRecord, summaryRecord } from './records.ts';
import { setRenewal } from './renewal.ts';
import { plansOnSale } from './selling.ts';
import { takeFreeSlot } from './slots.ts';

const BOUGHT: Record<Offer['kind'], string> = {
  subscribe: '✅ Subscription activated successfully!',
  extend: 'Subscription extended successfully!',
  change: 'Plan changed successfully!',
};

/** Commits a change, which says what it did, and answers with the subscription as it then is. */
async function changeSubscription(
  {
    desk,
    caller,
    idempotency,
  }: { desk: Desk; caller: ActingMember; idempotency: IdempotencyClaim | undefined },
  change: (tx: Tx, actor: ActingMember) => Promise<string>,
): Promise<z.output<typeof subscriptionDetail> & { success: true; message: string }> {
  requireBilling(desk);
  const message = await once(desk, idempotency, (tx) => changeBrand(tx, caller, 'billing', change));
  return { success: true, message, ...(await detailRecord(desk, caller)) };
}

export function subscriptionRoutes(route: Router): void {
  route('GET /subscriptions/plans', async ({ desk }) => ({
    plans: (await plansOnSale(desk)).filter(({ is_vip }) => !is_vip).map(planRecord),
  }));

  route('GET /subscriptions/terms', ({ desk }) => {
    requireBilling(desk);
    return readSalesTerms(desk);
  });

  route('GET /subscriptions/tiers', async ({ desk }) => ({
    tiers: (await plansOnSale(desk)).map(tierRecord),
  }));

  route('GET /brands/:brandId/subscription', async ({ desk, caller }) =>
    summaryRecord(await standingOf(desk, caller.brand), desk.clock.now()),
  );

  route('GET /subscriptions/:brandId', ({ desk, caller }) => {
    requireBilling(desk);
    return detailRecord(desk, caller);
  });

  route('GET /subscriptions/:brandId/quote', ({ desk, caller, query }) => {
    requireBilling(desk);
    return quoteFor(desk, caller, query);
  });

  for (const key of [
    'POST /subscriptions/:brandId/subscribe',
    'POST /subscriptions/:brandId/extend',
  ] as const) {
    route(key, (call) =>
      changeSubscription(call, async (tx, buyer) => BOUGHT[await purchase(tx, buyer, call.body)]),
    );
  }

  route('PUT /subscriptions/:brandId/settings', (call) =>
    changeSubscription(call, async (tx, actor) => {
      await setRenewal(tx, actor, call.body);
      return `Auto-renewal is ${call.body.auto_renewal_enabled ? 'on' : 'off'}.`;
    }),
  );

  route('POST /subscriptions/:brandId/use-slot', (call) =>
    changeSubscription(call, async (tx, owner) => {
      await takeFreeSlot(tx, owner, call.body.subscription_id);
      return `${owner.brand.name} is now covered by your plan.`;
    }),
  );
}
