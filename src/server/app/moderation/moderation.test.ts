import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#contracts/platform/time.ts';
import { DELIVERED, makeWebhook } from '#server/integrations/webhooks/testing/factories.ts';
import { startReceiver } from '#server/integrations/webhooks/testing/receiver.ts';
import { sendHudLink } from '#server/support/customer-hud/send-link.ts';
import { makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk, type TestDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeCustomer,
  makeMember,
  makeOperator,
  markRelayOnline,
  PASSWORD,
  type TestBrand,
} from '#server/testing/factories.ts';

async function writeToStranger(t: TestDesk, brand: TestBrand) {
  const { uuid } = await makeAvatar(t);
  const { ticket } = await ok(
    brand.owner.post(`${brand.path}/tickets`, {
      customer_uuid: uuid,
      subject: 'Sample',
      description: 'Sample',
    }),
  );
  return { uuid, path: `${brand.path}/tickets/${ticket.id}`, ims: await t.imsTo(uuid) };
}

async function countReached(t: TestDesk, brand: TestBrand, tries: number) {
  let reached = 0;
  for (let n = 0; n < tries; n++) reached += (await writeToStranger(t, brand)).ims.length;
  return reached;
}

const follow = (t: TestDesk, im: string) =>
  t.client().get(`/api/customer-token-by-code?code=${/code=([\w-]+)/.exec(im)![1]}`);

describe('on a trial', () => {
  const t = useDesk({ perTest: true, env: { BILLING: 'on' } });

  /** A trial has too few tickets to reach the limit by those alone, so these ask through its customer HUD. */
  async function countAsked(brand: TestBrand, tries: number) {
    await markRelayOnline(t);
    let reached = 0;
    for (let n = 0; n < tries; n++) {
      const { uuid } = await makeAvatar(t);
      await sendHudLink(t.desk, `link|1|${brand.id}|${uuid}`, 'Production').catch((error) =>
        expect(error.code).toBe('stranger_limit'),
      );
      reached += (await t.imsTo(uuid)).length;
    }
    return reached;
  }

  test('a brand reaches ten strangers a day, and one who follows their link stops counting', async () => {
    const brand = await makeBrand(t);
    const regular = await makeTicket(t, brand, {
      customer: await makeCustomer(t, brand, { linkSource: 'relay' }),
    });
    const first = await writeToStranger(t, brand);
    expect(await countAsked(brand, 9)).toBe(9);
    const late = await writeToStranger(t, brand);
    const reply = await makeReply(brand.owner, late.path);
    await t.expectRefusal(429, () => brand.owner.post(`${reply.path}/resend`));
    const invitee = await makeAvatar(t);
    await t.expectRefusal(429, () =>
      brand.owner.post(`${brand.path}/invite`, { customer_uuid: invitee.uuid, role: 'manager' }),
    );
    expect(await t.imsTo(late.uuid)).toEqual([]);
    const { notifications } = await ok(brand.owner.get(`/api/notifications?brand_id=${brand.id}`));
    expect(notifications.filter(({ message }: any) => message.includes('10 avatars a day'))).toHaveLength(1);

    for (const { path } of [regular, first]) await makeReply(brand.owner, path);
    expect([await t.imsTo(regular.customer.uuid), await t.imsTo(first.uuid)]).toMatchObject([
      { length: 1 },
      { length: 2 },
    ]);
    await ok(follow(t, first.ims[0]!));
    expect(await countAsked(brand, 2)).toBe(1);
    t.clock.advance(DAY - HOUR);
    expect(await countAsked(brand, 1)).toBe(0);
    t.clock.advance(HOUR);
    await ok(brand.owner.post(`${reply.path}/resend`));
    expect(await t.imsTo(late.uuid)).toHaveLength(1);
  });
});

describe('without billing', () => {
  const t = useDesk({ perTest: true });

  test("a brand reaches fifty strangers a day, or the operator's figure", async () => {
    const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
    expect(await countReached(t, brand, 51)).toBe(50);
    await ok(operator.put(`/operator/brands/${brand.id}/stranger-limit`, { limit: 51 }));
    expect(await countReached(t, brand, 2)).toBe(1);
    expect(await operator.deeds()).toEqual([expect.stringContaining('to 51')]);
  });

  test('a suspension stops the portal, IMs and webhooks until it is lifted, and deletes nothing', async () => {
    const receiver = await startReceiver();
    const [operator, brand] = [await makeOperator(t), await makeBrand(t, 'Sample Copy')];
    const ticket = await makeTicket(t, brand);
    const stranger = await writeToStranger(t, brand);
    const webhook = await makeWebhook(brand, 'signed', { events: ['staff.replied'] });
    await t.engine.query(`update webhooks set paused_until = '2100-01-01'`);
    await makeReply(brand.owner, ticket.path);
    const suspension = `/api/operator/brands/${brand.id}/suspension`;
    await t.expectRefusal(400, () => operator.put(suspension, { reason: ' ' }));
    await t.expectRefusal(409, () => operator.delete(suspension));
    await ok(operator.put(suspension, { reason: 'Adverts' }));

    await t.engine.query('update webhooks set paused_until = null');
    await makeReply(brand.owner, ticket.path);
    await t.sweep();
    await t.expectRefusal(409, () => brand.owner.post(`${webhook.path}/test`));
    await t.expectRefusal(404, () => t.client().get(`${brand.path}/landing-page`));
    await t.expectRefusal(404, () => ticket.customer.get(ticket.portal));
    await t.expectRefusal(404, () => follow(t, stranger.ims[0]!));
    expect([await t.imsTo(stranger.uuid), await t.imsTo(ticket.customer.uuid), receiver.received]).toEqual([
      [],
      [],
      [],
    ]);
    expect(await t.imsTo(brand.owner.uuid)).toEqual([expect.stringContaining('The reason: Adverts')]);
    expect((await ok(brand.owner.get('/api/brands'))).brands).toMatchObject([
      { suspension_reason: 'Adverts' },
    ]);

    await ok(operator.delete(suspension));
    await webhook.expectLog(DELIVERED);
    expect((await ok(ticket.customer.get(`${ticket.portal}/replies`))).replies).toHaveLength(2);
    await makeReply(brand.owner, ticket.path);
    expect(await t.imsTo(ticket.customer.uuid)).toHaveLength(1);
    expect(await operator.deeds()).toEqual([
      'Lifted the suspension of Sample Copy (#1)',
      'Suspended Sample Copy (#1): Adverts',
    ]);
  });

  test('a ban shuts an avatar out as staff, by key and as a customer, and suspends its brands', async () => {
    await markRelayOnline(t);
    const [operator, own, other, shop] = [
      await makeOperator(t),
      await makeBrand(t),
      await makeBrand(t),
      await makeBrand(t),
    ];
    const { owner } = own;
    const { key } = await ok(owner.post(`${own.path}/api-keys`, { name: 'Sample' }));
    const colleague = await makeMember(t, own, 'manager');
    const ticket = await makeTicket(t, shop, { customer: await makeCustomer(t, shop, { avatar: owner }) });
    await makeReply(shop.owner, ticket.path);
    const [link] = await t.imsTo(owner.uuid);
    const logIn = () => t.client().post('/api/login', { avatarName: owner.name, password: PASSWORD });
    await t.expectRefusal(409, () =>
      operator.post('/operator/bans', { avatar: operator.name, reason: 'Sample' }),
    );
    await ok(operator.post('/operator/bans', { avatar: owner.name, reason: 'Adverts' }));

    const calls = [
      owner.get('/api/me'),
      logIn(),
      t.client(key).get(`${own.path}/tickets`),
      ticket.customer.get(ticket.portal),
      follow(t, link!),
    ];
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([401, 403, 403, 401, 403]);
    await t.expectRefusal(404, () => t.client().get(`${own.path}/landing-page`));
    await ok(t.client().get(`${other.path}/landing-page`));
    await ok(colleague.get(`${own.path}/tickets`));
    expect((await ok(operator.get('/operator/bans'))).bans).toMatchObject([
      { avatar_name: owner.name, ban_reason: 'Adverts' },
    ]);

    await ok(operator.delete(`/operator/bans/${owner.uuid}`));
    await ok(logIn());
    await t.expectRefusal(404, () => operator.delete(`/operator/bans/${owner.uuid}`));
    expect(await operator.deeds()).toEqual([
      `Lifted the ban on ${owner.name}`,
      `Banned ${owner.name}, and suspended ${own.name} (#${own.id}): Adverts`,
    ]);
  });
});
