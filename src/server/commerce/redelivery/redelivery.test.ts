import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { sendRaw } from '#server/grid/devices/testing/device.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer, makeMember } from '#server/testing/factories.ts';
import { countRefund } from '../sales/queries.ts';
import { giftTo, makeSale } from '../sales/testing/factories.ts';
import { suggester } from './suggest.ts';
import { sweepRedeliveries } from './sweep.ts';
import { allowSelfService, stockBoxByHand } from './testing/factories.ts';

const t = useDesk();

async function store(items?: string[]) {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const customer = await makeCustomer(t, brand);
  const ticket = await makeTicket(t, brand, { customer });
  const purchase = await makeSale(brand, customer);
  return {
    brand,
    owner,
    path,
    customer,
    ticket,
    purchase,
    box: await stockBoxByHand(t, brand, items),
    send: (body: object = { purchase_id: purchase.id }) => owner.post(`${ticket.path}/redeliveries`, body),
    selfServe: (id = purchase.id, headers = {}) =>
      customer.post(`${path}/customer-purchases/${id}/redeliver`, {}, headers),
    listed: async () => (await ok(owner.get(`${ticket.path}/redeliveries`))).redeliveries,
    steps: async (at = ticket.path) =>
      (await ok(owner.get(at))).activity.flatMap(({ settlement }: any) => settlement?.state ?? []),
  };
}
const refund = ({ id, price_l }: any) => transact(t.desk, (tx) => countRefund(tx, id, price_l));

test('a gift goes to its recipient, whoever the request names, and asking twice makes one', async () => {
  const { brand, customer, box, send, steps } = await store();
  const friend = await makeAvatar(t);
  const { id } = await makeSale(brand, customer, giftTo(friend));
  const body = { purchase_id: id, send_now: true, recipient_uuid: customer.uuid };
  expect((await ok(send(body))).redelivery.id).toBe((await ok(send(body))).redelivery.id);
  const orders = await box.report();
  expect(orders).toEqual([['give', expect.any(String), friend.uuid, 'Sample Dress']]);
  const gave = ['gave', orders[0]![1]!];
  await (await store()).box.report(gave);
  expect(await steps()).toEqual(['requested']);
  expect([await box.report(gave), await box.report(gave)]).toEqual([[], []]);
  expect(await steps()).toEqual(['requested', 'offered']);
});

test('a waiting one can be cancelled, until a box has the order', async () => {
  const { owner, ticket, box, send, steps } = await store();
  const act = (id: number, how: string) => owner.post(`${ticket.path}/redeliveries/${id}/${how}`);
  const first = (await ok(send())).redelivery;
  const [[task, key]] = (await box.report()) as [[string, string]];
  expect(task).toBe('check');
  await ok(act(first.id, 'cancel'));
  await ok(act(first.id, 'cancel'));
  expect(await box.report(['online', key])).toEqual([]);
  expect((await act(first.id, 'send-now')).status).toBe(409);
  const second = (await ok(send())).redelivery;
  await ok(act(second.id, 'send-now'));
  await ok(act(second.id, 'send-now'));
  expect((await box.report())[0]![0]).toBe('give');
  expect((await act(second.id, 'cancel')).status).toBe(409);
  expect(await steps()).toEqual(['requested', 'cancelled', 'requested', 'hurried']);
});

test('a second box takes over from a silent one, but not without end', async () => {
  const { brand, purchase, box, send, listed } = await store();
  const other = await stockBoxByHand(t, brand);
  await ok(send({ purchase_id: purchase.id, send_now: true }));
  expect([await box.report(), await other.report()].map(({ length }) => length)).toEqual([1, 0]);
  let orders = 1;
  for (let round = 0; round < 7; round++) {
    t.clock.advance(4 * MINUTE);
    await sweepRedeliveries(t.desk);
    orders += (await (round % 2 ? box : other).report()).length;
  }
  expect(orders).toBe(5);
  expect(await listed()).toMatchObject([{ status: 'failed', failure: 'unconfirmed' }]);
});

test('a redelivery follows its ticket into a merge, and ends after two weeks', async () => {
  const { brand, owner, customer, ticket, send, steps } = await store();
  await ok(send());
  const kept = await makeTicket(t, brand, { customer });
  await ok(owner.post(`${ticket.path}/merge`, { into: kept.id }));
  await t.engine.query(
    `update redeliveries set created_at = created_at - interval '14 days' where ticket_id = ${kept.id}`,
  );
  await sweepRedeliveries(t.desk);
  expect(await steps(kept.path)).toEqual(['failed']);
});

test('only a manager sends what was not bought, and that is logged', async () => {
  const { brand, owner, path, ticket, purchase, send } = await store(['Sample Dress', 'Sample Hat']);
  const agent = await makeMember(t, brand, 'representative');
  await ok(owner.patch(`${ticket.path}/quick-update`, { assigned_to: agent.id }));
  expect((await agent.post(`${ticket.path}/redeliveries`, { item_name: 'Sample Hat' })).status).toBe(403);
  expect((await send({ item_name: 'Sample Shoe' })).body.code).toBe('no_item');
  expect((await send({})).status).toBe(400);
  await ok(send({ item_name: 'Sample Hat' }));
  expect((await ok(send({ product_id: purchase.product.id }))).redelivery.item_name).toBe('Sample Dress');
  expect(JSON.stringify(await ok(owner.get(`${path}/audit-log`)))).toContain(
    '“Sample Hat” without a purchase',
  );
});

test('items match by name, the rest by hand, and a revoked box holds nothing', async () => {
  const boxed = '[Store] Sample Hat (boxed)';
  const { brand, owner, path, customer, box, send } = await store(['sample  DRESS', boxed]);
  const [hat, cap] = [
    await makeSale(brand, customer, { product_name: 'Sample Hat' }),
    await makeSale(brand, customer, { product_name: 'Sample Cap' }),
  ];
  const unmatched = async () => (await ok(owner.get(`${path}/item-matches?unmatched=true`))).matches;
  expect(await unmatched()).toMatchObject([{ suggestion: null }, { suggestion: boxed }]);
  expect((await send({ purchase_id: hat.id })).body.code).toBe('no_item');
  const choose = (item_name: string) =>
    owner.put(`${path}/item-matches`, { matches: [{ product_id: hat.product.id, item_name }] });
  expect((await choose('Sample Shoe')).status).toBe(400);
  await ok(choose(boxed));
  await ok(owner.post(`${path}/products/${cap.product.id}/merge`, { product_ids: [hat.product.id] }));
  expect((await ok(send({ purchase_id: cap.id }))).redelivery.item_name).toBe(boxed);
  expect(await unmatched()).toEqual([]);
  await ok(owner.delete(`${path}/boxes/${box.id}`));
  expect(await unmatched()).toHaveLength(2);
});

test('neither a demo nor one of two equals is suggested', () => {
  const suggest = suggester(['Hat DEMO', 'Hat v2 boxed', 'Coat red', 'Coat blue']);
  expect(['Hat', 'Hat (demo)', 'Coat', '!!'].map(suggest)).toEqual(['Hat v2 boxed', 'Hat DEMO', null, null]);
});

test("a reply redelivers the ticket's purchase, or is not sent", async () => {
  const { brand, owner, customer, ticket, purchase, listed } = await store();
  await makeSale(brand, customer, { product_name: 'Sample Hat' });
  const reply = () => owner.post(`${ticket.path}/replies`, { message: 'On its way', redeliver: true });
  expect((await reply()).body.code).toBe('no_purchase');
  expect((await ok(owner.get(`${ticket.path}/replies`))).replies).toEqual([]);
  await ok(owner.put(`${ticket.path}/purchase`, { product_id: purchase.product.id }));
  await ok(reply());
  expect(await listed()).toMatchObject([{ purchase_id: purchase.id, status: 'waiting' }]);
  await refund(purchase);
  expect((await reply()).body.code).toBe('refunded');
});

test('self-service works once it is on, three times a day, and is counted', async () => {
  const { brand, owner, path, purchase, box, selfServe } = await store();
  expect((await selfServe()).status).toBe(403);
  await allowSelfService(brand);
  expect(await ok(t.client().get(`${path}/self-service`))).toEqual({ enabled: true });
  for (const key of ['a', 'a', 'b', 'c']) await ok(selfServe(purchase.id, { 'idempotency-key': key }));
  expect((await selfServe()).status).toBe(429);
  const [[task, key]] = (await box.report()) as [[string, string]];
  expect(task).toBe('give');
  await box.report(['gave', key]);
  expect(await ok(owner.get(`${path}/insights/redeliveries`))).toEqual({
    self_service: 1,
    self_service_customers: 1,
    by_team: 0,
  });
  expect((await ok(owner.get(`${path}/tickets`))).tickets).toHaveLength(1);
  await t.engine.query(
    `update redeliveries set created_at = created_at - interval '${DAY} ms' where sale_id = ${purchase.id}`,
  );
  await ok(selfServe());
});

test('self-service refuses what was refunded, unless bought twice, and links what no box holds', async () => {
  const { brand, path, customer, purchase, selfServe } = await store();
  const redelivery_url = 'https://store.example.com/redeliver';
  await allowSelfService(brand, { redelivery_url });
  expect(
    (await brand.owner.patch(`${path}/commerce-settings`, { redelivery_url: 'javascript:1' })).status,
  ).toBe(400);
  const hat = await makeSale(brand, customer, { product_name: 'Sample Hat' });
  expect((await selfServe(hat.id)).body).toMatchObject({ code: 'no_item', redelivery_url });
  expect((await selfServe((await makeSale(brand, await makeAvatar(t))).id)).status).toBe(404);
  await refund(purchase);
  expect((await selfServe()).body.code).toBe('refunded');
  const { purchases } = await ok(customer.get(`${path}/customer-redeliveries`));
  expect(purchases.map(({ obstacle }: any) => obstacle)).toEqual(['no_item', 'refunded']);
  await makeSale(brand, customer);
  await ok(selfServe());
});

test('a block stops what the customer had asked for', async () => {
  const { brand, owner, path, customer, box, selfServe } = await store();
  await allowSelfService(brand);
  await ok(selfServe());
  await ok(owner.post(`${path}/blocks`, { customer_uuid: customer.uuid }));
  expect((await selfServe()).status).toBe(403);
  expect(await box.report()).toEqual([]);
});

test('an erasure stops a redelivery, and leaves no name in it', async () => {
  const { brand, owner, path, customer, purchase, box, send } = await store();
  await ok(send({ purchase_id: purchase.id, send_now: true }));
  await ok(owner.delete(`${path}/customers/${customer.uuid}`));
  expect(await box.report()).toEqual([]);
  const rows = JSON.stringify(
    await t.engine.query(`select * from redeliveries where brand_id = ${brand.id}`),
  );
  expect(rows).toContain('cancelled');
  for (const trace of [customer.uuid, customer.name]) expect(rows).not.toContain(trace);
});

test('a gift that waits for its recipient is not queued again, even days later', async () => {
  const { brand, customer, selfServe } = await store();
  await allowSelfService(brand);
  const { id } = await makeSale(brand, customer, giftTo(await makeAvatar(t)));
  const { redelivery } = await ok(selfServe(id));
  await t.engine.query(
    `update redeliveries set created_at = created_at - interval '2 days' where sale_id = ${id}`,
  );
  expect((await ok(selfServe(id))).redelivery.id).toBe(redelivery.id);
});

test('the portal promises self-service only with a box or a link', async () => {
  const brand = await makeBrand(t);
  const isPromised = async () => (await ok(t.client().get(`${brand.path}/self-service`))).enabled;
  await allowSelfService(brand);
  expect(await isPromised()).toBe(false);
  await allowSelfService(brand, { redelivery_url: 'https://store.example.com/redeliver' });
  expect(await isPromised()).toBe(true);
});

test('a copy of a box on the beta grid is given no order', async () => {
  const { box } = await store();
  const request = box.sign('report', [['box', 'sample', 0, 0]]);
  const answer = await sendRaw(t, {
    ...request,
    headers: { ...request.headers, 'x-secondlife-shard': 'Testing' },
  });
  expect([answer.status, answer.lines[0]?.[1]]).toEqual([403, 'wrong_grid']);
});
