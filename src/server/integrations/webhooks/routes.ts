import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { changeWebhook, createWebhook, deleteWebhook, regenerateSecret } from './edit-webhooks.ts';
import { deliveryLog, deliveryRecord, requireWebhook, webhookRecord, webhooksOf } from './queries.ts';
import { retryDelivery, sendTest } from './send-by-hand.ts';

export function webhookRoutes(route: Router): void {
  route('GET /brands/:brandId/webhooks', async ({ desk, params }) => ({
    webhooks: await webhooksOf(desk, params.brandId),
  }));

  route('POST /brands/:brandId/webhooks', async ({ desk, caller, params, body, idempotency }) => {
    const id = await once(desk, idempotency, (outer) =>
      changeBrand(outer, caller, 'webhooks', (tx, actor) => createWebhook(tx, actor, body)),
    );
    const row = await requireWebhook(desk, params.brandId, id);
    return {
      success: true,
      message: 'Webhook added.',
      webhook: await webhookRecord(desk, row),
      secret: row.secret,
    };
  });

  route('PATCH /brands/:brandId/webhooks/:webhookId', async ({ desk, caller, params, body }) => {
    const row = await changeBrand(desk, caller, 'webhooks', (tx, actor) =>
      changeWebhook(tx, actor, params.webhookId, body),
    );
    return { success: true, message: 'Webhook saved.', webhook: await webhookRecord(desk, row) };
  });

  route('DELETE /brands/:brandId/webhooks/:webhookId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'webhooks', (tx, actor) => deleteWebhook(tx, actor, params.webhookId));
    return { success: true, message: 'Webhook deleted.' };
  });

  route(
    'POST /brands/:brandId/webhooks/:webhookId/regenerate-secret',
    async ({ desk, caller, params, idempotency }) => ({
      success: true,
      message: 'Secret replaced. Copy it now, as it is not shown again.',
      secret: await changeBrand(desk, caller, 'webhooks', async (tx, actor) => {
        // A second new secret would push out the one that the receiver still has.
        await once(tx, idempotency, async (first) => {
          await regenerateSecret(first, actor, params.webhookId);
        });
        return (await requireWebhook(tx, params.brandId, params.webhookId)).secret ?? '';
      }),
    }),
  );

  route('GET /brands/:brandId/webhooks/:webhookId/deliveries', async ({ desk, params, query }) =>
    deliveryLog(desk, await requireWebhook(desk, params.brandId, params.webhookId), query.page),
  );

  route('POST /brands/:brandId/webhooks/:webhookId/test', ({ desk, caller, params }) =>
    changeBrand(desk, caller, 'webhooks', async (tx, actor) => {
      const webhook = await requireWebhook(tx, params.brandId, params.webhookId);
      const delivery = deliveryRecord(webhook, await sendTest(tx, actor, webhook));
      return { success: true, message: 'The test is on its way.', delivery };
    }),
  );

  route(
    'POST /brands/:brandId/webhooks/:webhookId/deliveries/:deliveryId/retry',
    ({ desk, caller, params }) =>
      changeBrand(desk, caller, 'webhooks', async (tx) => {
        const webhook = await requireWebhook(tx, params.brandId, params.webhookId);
        const delivery = deliveryRecord(webhook, await retryDelivery(tx, webhook, params.deliveryId));
        return { success: true, message: 'The delivery is on its way again.', delivery };
      }),
  );
}
