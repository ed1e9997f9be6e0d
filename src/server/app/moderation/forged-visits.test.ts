import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { pairByHand, pairKioskByHand, pairRelayByHand } from '#server/grid/devices/testing/device.ts';
import { sendHudLink } from '#server/support/customer-hud/send-link.ts';
import { makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeOperator, markRelayOnline } from '#server/testing/factories.ts';

const t = useDesk({ perTest: true });

const follow = (text: string) =>
  ok(t.client().get(`/api/customer-token-by-code?code=${/code=(\w+)/.exec(text)![1]}`));

async function storeWithLimit(limit: number) {
  const [operator, brand, relay] = [await makeOperator(t), await makeBrand(t), await pairRelayByHand(t)];
  await ok(operator.put(`/operator/brands/${brand.id}/stranger-limit`, { limit }));
  await ok(brand.owner.put('/api/account', { imNotifications: false }));
  const kiosk = await pairKioskByHand(t, brand);
  return {
    brand,
    /** Everything that a kiosk's owner can do in an avatar's name: touch, follow the kiosk's link, and write. */
    visit: async () => {
      const uuid = randomUUID();
      const { body } = await kiosk.call('touch', [['touch', uuid, 'Sample Visitor']]);
      const visitor = t.client((await follow(body)).token);
      const { ticket } = await ok(
        visitor.post(`${brand.path}/customer-tickets`, { subject: 'Sample', description: 'Sample' }),
      );
      await makeReply(brand.owner, `${brand.path}/tickets/${ticket.id}`);
      return uuid;
    },
    /** What the relay sends for the brand once the sweep has run. */
    sent: async () => {
      t.clock.advance(3 * MINUTE);
      await t.sweep();
      const ims = (await relay.poll({ want: 4 })).filter(([kind]) => kind === 'im');
      await relay.poll({ want: 0, results: ims.map(([, ids]) => ['sent', ids!]) });
      return ims.map(([, , to, text]) => ({ to: to!, text: text! }));
    },
  };
}

test("neither a kiosk's word nor an erasure lifts the limit, and IMs past it wait for the next day", async () => {
  const { brand, visit, sent } = await storeWithLimit(2);
  const visitors = [await visit(), await visit(), await visit()];
  expect((await sent()).map(({ to }) => to)).toEqual(visitors.slice(0, 2));
  await ok(brand.owner.delete(`${brand.path}/customers/${visitors[0]}`));
  expect(await sent()).toEqual([]);
  t.clock.jump(DAY);
  expect((await sent()).map(({ to }) => to)).toEqual(visitors.slice(2));
});

test("a visitor who follows the relay's link frees their place and earns another, which no stranger can take", async () => {
  const { brand, visit, sent } = await storeWithLimit(1);
  const visitors = [await visit(), await visit(), await visit(), await visit()];
  await follow((await sent())[0]!.text);
  const next = await sent();
  expect(next.map(({ to }) => to)).toEqual(visitors.slice(1, 3));

  // The second holds the earned place, so the one place for strangers stays taken.
  await follow(next[0]!.text);
  const stranger = await makeAvatar(t);
  await ok(
    brand.owner.post(`${brand.path}/tickets`, {
      customer_uuid: stranger.uuid,
      subject: 'Sample',
      description: 'Sample',
    }),
  );
  expect((await sent()).map(({ to }) => to)).toEqual(visitors.slice(3));
});

test("what a store's avatar says it heard takes a place only when the relay must answer", async () => {
  const { brand, sent } = await storeWithLimit(1);
  const { code } = await ok(brand.owner.post(`${brand.path}/pairing-codes`, { kind: 'store_avatar' }));
  const avatar = await pairByHand(t, 'store_avatar', code);
  for (const uuid of [randomUUID(), randomUUID(), randomUUID()])
    await avatar.call('report', [
      ['self', 'Sample Support', 0, ''],
      ['heard', randomUUID(), 1, 'im', uuid, 'Sample Visitor', '', 'Sample'],
    ]);
  const own = await avatar.call('report', [['self', 'Sample Support', 1, '']]);
  expect(own.lines[1]![0]).toBe('im');
  expect([(await sent()).length, (await sent()).length]).toEqual([1, 0]);
});

test('a banned avatar is sent no code or link to sign in with', async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  await markRelayOnline(t);
  await t.db.update(brands).set({ web_sign_in_enabled: true });
  const { uuid, name } = (await makeTicket(t, brand)).customer;
  await ok(operator.post('/operator/bans', { avatar: uuid, reason: 'Sample' }));
  await t.expectRefusal(403, () => t.client().post(`${brand.path}/web-sign-in/send-code`, { avatar: name }));
  await t.expectRefusal(403, () => t.client().post('/send-code', { avatarName: name }));
  await expect(sendHudLink(t.desk, `link|1|${brand.id}|${uuid}`, 'Production')).rejects.toMatchObject({
    code: 'banned',
  });
  await ok(t.client().post(`${brand.path}/request-link`, { avatar: uuid }));
  expect(await t.imsTo(uuid)).toEqual([]);
});
