import { ok } from '#server/support/tickets/testing/factories.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { topUp } from '../../wallet/testing/factories.ts';
import { billedStanding } from '../queries.ts';
import { buy, TIER } from './factories.ts';

async function subscribed({ t, brand, actor }: Scene, body: object) {
  await topUp(t, actor, 10);
  await ok(buy(actor, brand, TIER.pro));
  return { body };
}

export const rows: AccessRows = {
  'GET /brands/:brandId/subscription': { allowed: 'representative' },
  'GET /subscriptions/:brandId': { allowed: 'co-owner' },
  'GET /subscriptions/:brandId/quote': {
    allowed: 'co-owner',
    prepare: () => ({ query: `tier_id=${TIER.pro}` }),
  },
  'POST /subscriptions/:brandId/subscribe': {
    allowed: 'co-owner',
    prepare: (scene) => subscribed(scene, { tier_id: TIER.basic, balance_source: 'personal' }),
  },
  'POST /subscriptions/:brandId/extend': {
    allowed: 'co-owner',
    prepare: (scene) => subscribed(scene, { payment_period: '1_month' }),
  },
  'PUT /subscriptions/:brandId/settings': {
    allowed: 'co-owner',
    prepare: (scene) => subscribed(scene, { auto_renewal_enabled: true }),
  },
  'POST /subscriptions/:brandId/use-slot': {
    allowed: 'owner',
    foreignBody: 409,
    async prepare(scene) {
      const { current } = await billedStanding(scene.t.desk, scene.brand.id);
      return subscribed(scene, { subscription_id: current!.subscription.id });
    },
  },
  'GET /brands/:brandId': { allowed: 'representative' },
};
