import { plural } from '#contracts/platform/text.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { requireTicket } from '#server/support/tickets/queries.ts';
import { boxesOf } from '../boxes/queries.ts';
import { cancelRedelivery, redeliver, sendNow } from './from-ticket.ts';
import { listingsOf, listItems } from './items.ts';
import { chooseItems, listMatches } from './matches.ts';
import { loadRedelivery, redeliveriesBeside, redeliveryInsights, redeliveryRecord } from './queries.ts';
import { redeliverOwn, selfServicePurchases } from './self-service.ts';
import { changeRedeliverySettings, offersSelfService, redeliverySettingsOf } from './settings.ts';

function ticketRoutes(route: Router): void {
  route('GET /brands/:brandId/tickets/:ticketId/redeliveries', async ({ desk, caller, params }) => {
    const ticket = await requireTicket(desk, caller, params.ticketId);
    const boxes = await boxesOf(desk, caller.brand.id, 'delivery-box');
    return {
      redeliveries: await redeliveriesBeside(desk, ticket),
      has_box: boxes.length > 0,
      is_box_online: boxes.some(({ online }) => online),
    };
  });

  route(
    'POST /brands/:brandId/tickets/:ticketId/redeliveries',
    async ({ desk, caller, params, body, idempotency }) => {
      const id = await once(
        desk,
        idempotency,
        async (tx) => (await redeliver(tx, caller, params.ticketId, body)).id,
      );
      const redelivery = await loadRedelivery(desk, id);
      const when = redelivery.waits_for_recipient
        ? `as soon as ${redelivery.recipient_name} is online`
        : 'now';
      return { success: true, message: `The box will offer it ${when}.`, redelivery };
    },
  );

  route(
    'POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/send-now',
    async ({ desk, caller, params }) => ({
      success: true,
      message: 'It no longer waits for them to come online.',
      redelivery: redeliveryRecord(desk, await transact(desk, (tx) => sendNow(tx, caller, params))),
    }),
  );

  route(
    'POST /brands/:brandId/tickets/:ticketId/redeliveries/:redeliveryId/cancel',
    async ({ desk, caller, params }) => ({
      success: true,
      message: 'The redelivery was cancelled.',
      redelivery: redeliveryRecord(desk, await transact(desk, (tx) => cancelRedelivery(tx, caller, params))),
    }),
  );
}

function portalRoutes(route: Router): void {
  route('GET /brands/:brandId/self-service', async ({ desk, params }) => ({
    enabled: await offersSelfService(desk, await requireBrand(desk, params.brandId)),
  }));

  route('GET /brands/:brandId/customer-redeliveries', ({ desk, caller, query }) =>
    selfServicePurchases(desk, caller, query),
  );

  route(
    'POST /brands/:brandId/customer-purchases/:purchaseId/redeliver',
    async ({ desk, caller, params, idempotency }) => {
      const id = await once(
        desk,
        idempotency,
        async (tx) => (await redeliverOwn(tx, caller, params.purchaseId)).id,
      );
      return {
        success: true,
        message: 'It will be offered in-world.',
        redelivery: await loadRedelivery(desk, id),
      };
    },
  );
}

export function redeliveryRoutes(route: Router): void {
  ticketRoutes(route);
  portalRoutes(route);

  route('GET /brands/:brandId/box-items', async ({ desk, caller }) => ({
    items: await listItems(desk, caller.brand.id),
    boxes: await listingsOf(desk, caller.brand.id),
  }));

  route('GET /brands/:brandId/item-matches', ({ desk, caller, query }) =>
    listMatches(desk, caller.brand.id, query),
  );

  route('PUT /brands/:brandId/item-matches', async ({ desk, caller, body: { matches } }) => {
    await changeBrand(desk, caller, 'boxes', (tx, actor) => chooseItems(tx, actor, matches));
    return { success: true, message: `Saved ${plural(matches.length, 'product')}` };
  });

  route('GET /brands/:brandId/commerce-settings', ({ desk, caller }) =>
    redeliverySettingsOf(desk, caller.brand.id),
  );

  route('PATCH /brands/:brandId/commerce-settings', async ({ desk, caller, body }) => ({
    success: true,
    message: 'Settings saved',
    ...(await changeBrand(desk, caller, 'boxes', (tx, actor) => changeRedeliverySettings(tx, actor, body))),
  }));

  route('GET /brands/:brandId/insights/redeliveries', ({ desk, caller, query }) =>
    redeliveryInsights(desk, caller.brand.id, query),
  );
}
