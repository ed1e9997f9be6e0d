import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { boxCode } from '#server/commerce/boxes/testing/factories.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';
import type { GridAvatar } from './grid/grid.ts';
import { box as boxed } from './grid/items.ts';
import { OPENSIMULATOR, SECOND_LIFE, type Platform } from './grid/platforms.ts';
import { INTEGERS } from './grid/vocabulary.ts';
import { attachGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true });
const offersTo = ({ inbox }: GridAvatar) =>
  inbox.filter(({ kind }) => kind === 'inventory').map(({ text }) => text);

async function store(platform?: Platform) {
  const w = await attachGrid(t, { platform });
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const customer = await makeCustomer(t, brand);
  const shopper = w.avatar(customer);
  const ticket = await makeTicket(t, brand, { customer });
  const purchase = await makeSale(brand, customer);
  const box = await w.rez(
    { kind: 'delivery-box', code: await boxCode(brand, 'delivery-box') },
    { owner: w.avatar(owner).uuid },
  );
  const items = async () => (await ok(owner.get(`${path}/box-items`))).items;
  box.setItem('Sample Dress', boxed());
  await w.runFor(10 * SECOND);
  return {
    w,
    brand,
    customer,
    shopper,
    box,
    items,
    send: (purchase_id = purchase.id) => ok(owner.post(`${ticket.path}/redeliveries`, { purchase_id })),
    latest: async () => (await ok(owner.get(`${ticket.path}/redeliveries`))).redeliveries[0],
  };
}

test.each([
  ['Second Life', SECOND_LIFE],
  ['OpenSimulator', OPENSIMULATOR],
])('on %s the item is offered within seconds, and the IM follows it', async (_, platform) => {
  const { w, brand, shopper, send, latest } = await store(platform);
  shopper.inbox.length = 0;
  await send();
  expect(await w.runUntil(() => shopper.inbox.length > 0)).toBeLessThan(6 * SECOND);
  await w.runFor(15 * SECOND);
  expect(shopper.inbox).toMatchObject([
    { kind: 'inventory', text: 'Sample Dress' },
    { kind: 'im', text: expect.stringContaining(`${brand.name}: we have offered you`) },
  ]);
  expect((await latest()).status).toBe('offered');
});

test('it waits until the recipient is online', async () => {
  const { w, shopper, send, latest } = await store();
  w.grid.setOnline(shopper, false);
  await send();
  await w.runFor(MINUTE);
  expect(offersTo(shopper)).toEqual([]);
  expect(await latest()).toMatchObject({ waits_for_recipient: true });
  w.grid.setOnline(shopper, true);
  await w.runUntil(() => offersTo(shopper).length > 0, 30 * SECOND);
});

test('lost answers and a reset give it once', async () => {
  const { w, shopper, box, send, latest } = await store();
  let lost = 0;
  w.grid.dropsReply = ({ body }) => /online\||gave\|/.test(body) && ++lost % 2 === 1;
  await send();
  await w.runUntil(() => offersTo(shopper).length > 0);
  box.scripts[0]!.reset();
  await w.runFor(2 * MINUTE);
  expect(lost).toBeGreaterThan(2);
  expect(offersTo(shopper)).toEqual(['Sample Dress']);
  expect((await latest()).status).toBe('offered');
});

test('an item that has lost a permission stays in the box', async () => {
  const { w, shopper, box, items, send, latest } = await store();
  box.items.set('Sample Dress', boxed(INTEGERS.PERM_TRANSFER));
  await send();
  await w.runFor(15 * SECOND);
  expect(offersTo(shopper)).toEqual([]);
  expect(await latest()).toMatchObject({ status: 'failed', failure: 'missing' });
  expect(await items()).toEqual([{ name: 'Sample Dress', can_give: false }]);
});

test('a recipient who is known by name alone is looked up', async () => {
  const { w, brand, customer, send, latest } = await store();
  const friend = w.grid.addAvatar('Sample Friend');
  for (const recipient_name of ['Sample Friend', 'Sample Nobody'])
    await send((await makeSale(brand, customer, { recipient_name })).id);
  await w.runFor(20 * SECOND);
  expect(friend.inbox).toMatchObject([{ kind: 'inventory', text: 'Sample Dress' }]);
  expect(await latest()).toMatchObject({ status: 'failed', failure: 'no_avatar' });
});

test('a thousand items are reported in small pieces, and again when they change', async () => {
  const { w, box, items } = await store();
  for (let at = 1; at < 1000; at++) box.items.set(`Sample ドレス | 100% no. ${at}`, boxed());
  box.setItem('Sample Dress', boxed());
  await w.runUntil(() => box.hoverText.includes('Items: 1000'));
  expect(await items()).toHaveLength(1000);
  expect(Math.max(...w.calls.map(({ body }) => body.length))).toBeLessThan(2500);
  box.items.clear();
  box.setItem('Sample Hat', boxed());
  await w.runFor(10 * SECOND);
  expect(await items()).toEqual([{ name: 'Sample Hat', can_give: true }]);
});
