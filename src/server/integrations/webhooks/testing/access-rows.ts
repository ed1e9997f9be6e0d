import type { AccessRows, Scene } from '#server/testing/access.ts';
import { deliveries } from '../schema.ts';
import { cutOffNetwork } from './receiver.ts';

const allowed = 'co-owner';
const newWebhook = {
  kind: 'signed',
  name: 'Sample',
  url: 'https://hooks.example.com/',
  events: ['rating.created'],
};

const onWebhook =
  (body?: unknown) =>
  async ({ t, brand }: Scene) => {
    cutOffNetwork();
    const { webhook } = (await brand.owner.post(`${brand.path}/webhooks`, newWebhook)).body;
    // Paused, so that no delivery changes the database while the next row checks that nothing does.
    await t.engine.query(`update webhooks set paused_until = '2027-03-02' where id = $1`, [webhook.id]);
    return { params: { webhookId: webhook.id as number }, body };
  };

async function onFailedDelivery(scene: Scene) {
  const { webhookId } = (await onWebhook()(scene)).params;
  const now = scene.t.clock.now();
  const times = { due_at: now, queued_at: now, created_at: now };
  const [failed] = await scene.t.db
    .insert(deliveries)
    .values({ webhook_id: webhookId, event: 'ping', payload: {} as any, state: 'failed', ...times })
    .returning();
  return { params: { webhookId, deliveryId: failed!.id } };
}

export const rows: AccessRows = {
  'GET /brands/:brandId/webhooks': { allowed },
  'POST /brands/:brandId/webhooks': { allowed, prepare: () => ({ body: newWebhook }) },
  'PATCH /brands/:brandId/webhooks/:webhookId': { allowed, prepare: onWebhook({ enabled: false }) },
  'DELETE /brands/:brandId/webhooks/:webhookId': { allowed, prepare: onWebhook() },
  'POST /brands/:brandId/webhooks/:webhookId/regenerate-secret': { allowed, prepare: onWebhook() },
  'POST /brands/:brandId/webhooks/:webhookId/test': { allowed, prepare: onWebhook() },
  'GET /brands/:brandId/webhooks/:webhookId/deliveries': { allowed, prepare: onWebhook() },
  'POST /brands/:brandId/webhooks/:webhookId/deliveries/:deliveryId/retry': {
    allowed,
    prepare: onFailedDelivery,
  },
};
