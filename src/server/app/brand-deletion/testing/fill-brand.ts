import { randomUUID } from 'node:crypto';
import { DAY, later } from '#contracts/platform/time.ts';
import { makeInvitation } from '#server/brands/invitations/testing/factories.ts';
import { notecardDeliveries } from '#server/brands/notecards/schema.ts';
import { strangers } from '#server/brands/strangers/schema.ts';
import { boxCode, pairBoxByHand } from '#server/commerce/boxes/testing/factories.ts';
import { allowSelfService, stockBoxByHand } from '#server/commerce/redelivery/testing/factories.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { pairingCodes } from '#server/grid/devices/schema.ts';
import { pairByHand, pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import { importHistory } from '#server/integrations/history/testing/factories.ts';
import { uploadSales } from '#server/integrations/imports/testing/factories.ts';
import { ruleFailures, ruleWaits } from '#server/integrations/rules/schema.ts';
import { makeUnreadableNotice } from '#server/integrations/sales-sources/testing/factories.ts';
import { cutOffNetwork } from '#server/integrations/webhooks/testing/receiver.ts';
import { customerHudUses } from '#server/support/customer-hud/schema.ts';
import { staleWords } from '#server/support/search/schema.ts';
import { makeRating, makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import { makeImage, makeMember, markRelayOnline, type TestBrand } from '#server/testing/factories.ts';
import { storeReports } from '../../moderation/schema.ts';
import { handovers } from '../../recovery/schema.ts';

/** Puts at least one row in every table that can hold something of a brand. */
export async function fillBrand(t: TestDesk, brand: TestBrand) {
  const { owner, path } = brand;
  const add = (tail: string, body?: unknown) => ok(owner.post(`${path}/${tail}`, body));
  await markRelayOnline(t);
  const manager = await makeMember(t, brand, 'manager');
  await makeInvitation(t, brand);
  await add('initiate-transfer', { newOwnerId: manager.id });
  await add('banners/new_user_setup_guide/dismiss');
  await add('inworld-notifications/templates', {
    template_type: 'new_reply',
    im_template: 'See [DIRECT_LINK]',
  });
  const { faq } = await add('faqs', { question: 'Sample question', answer: 'Sample answer' });
  await add('answers/votes', { kind: 'faq', id: faq.id, helpful: true });
  await add('answers/misses', { search: 'unheard of' });
  await ok(owner.put(`${path}/answers/synonyms`, { synonyms: [['hud', 'remote']] }));
  await add('knowledge-base', { title: 'Sample title', content: 'Sample text', category: 'General' });
  await add('saved-replies', { name: 'Sample', body: 'Sample text' });
  await add('views', { name: 'Sample', filters: { tag: 'sample' } });
  await add('api-keys', { name: 'Sample' });
  await add('exports', { kind: 'tickets' });
  await importHistory(t, brand);
  await uploadSales(brand);
  await ok(owner.put(`${path}/look`, { accent: '#b4532a' }));
  await ok(owner.put(`${path}/form-fields`, { form_fields: { product: 'optional' } }));

  cutOffNetwork();
  const url = 'https://hooks.example.com/';
  await add('webhooks', { kind: 'signed', name: 'Sample', url, events: ['rating.created'] });
  // Paused, so that its delivery stays queued and nothing is sent.
  await t.engine.query(`update webhooks set paused_until = '2100-01-01'`);
  await makeRating(t, brand, manager);
  const ticket = await makeTicket(t, brand);
  await ok(owner.patch(`${ticket.path}/quick-update`, { tags: ['sample'] }));
  await ok(owner.post(`${ticket.path}/internal-notes`, { noteText: 'Sample note' }));
  await ok(owner.post(`${ticket.path}/replies`, form({ message: 'Sample', files: await makeImage() })));
  await ok(owner.patch((await makeReply(owner, ticket.path)).path, { message: 'Edited' }));

  const sale = await makeSale(brand, ticket.customer);
  await ok(owner.put(`${ticket.path}/purchase`, { purchase_id: sale.id }));

  await makeUnreadableNotice(t, brand);
  await ok(owner.post(`${ticket.path}/refunds`, { purchase_id: sale.id, amount_l: 1 }));
  await ok(owner.put(`${path}/members/${manager.id}/refund-limit`, { limit_l: 100 }));
  await pairBoxByHand(t, brand, 'refund-box');
  await boxCode(brand, 'refund-box');

  const duplicate = await makeTicket(t, brand, { customer: ticket.customer });
  await ok(owner.post(`${duplicate.path}/merge`, { into: ticket.id }));
  await t.db.insert(staleWords).values({ ticket_id: ticket.id }).onConflictDoNothing();

  await stockBoxByHand(t, brand);
  await allowSelfService(brand);
  await ok(
    owner.put(`${path}/item-matches`, {
      matches: [{ product_id: sale.product.id, item_name: 'Sample Dress' }],
    }),
  );
  await ok(owner.post(`${ticket.path}/redeliveries`, { purchase_id: sale.id }));

  const { rule } = await add('rules', {
    name: 'Sample',
    trigger: 'ticket.rated',
    actions: [{ type: 'redeliver' }],
  });
  const tried = { rule_id: rule.id, ticket_id: ticket.id };
  await t.db.insert(ruleWaits).values({ ...tried, since: t.clock.now() });
  await t.db.insert(ruleFailures).values({ ...tried, reason: 'Sample', failed_at: t.clock.now() });

  const avatar = await pairByHand(
    t,
    'store_avatar',
    (await add('pairing-codes', { kind: 'store_avatar' })).code,
  );
  await avatar.call('report', [['self', 'Sample Support', 0, '']]);

  const kiosk = await pairKioskByHand(t, brand);
  await kiosk.call('report', [['card', 'new_reply', randomUUID(), 1]]);
  const [brand_id, now] = [brand.id, t.clock.now()];
  await t.db
    .insert(pairingCodes)
    .values({ brand_id, hash: 'sample', kind: 'kiosk', expires_at: later(now, DAY) });
  await t.db.insert(strangers).values({ brand_id, avatar_uuid: randomUUID(), counts_until: later(now, DAY) });
  await t.db
    .insert(storeReports)
    .values({ brand_id, kind: 'spam', message: 'Sample', contact: '', created_at: now });
  await t.db.insert(handovers).values({
    brand_id,
    owner_id: brand.owner.id,
    heir_id: manager.id,
    started_by: manager.id,
    reason: 'Sample',
    due_at: later(now, DAY),
  });
  await t.db.insert(customerHudUses).values({ brand_id, first_used_at: now });
  await t.db
    .insert(notecardDeliveries)
    .values({ brand_id, avatar_uuid: randomUUID(), name: 'new_reply', expires_at: now });
}
