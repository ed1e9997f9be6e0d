import { randomUUID } from 'node:crypto';
import { eq, isNotNull } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { saleKeys } from '#server/commerce/sales/schema.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { startTestDesk, useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand } from '#server/testing/factories.ts';
import { startReceiver } from '../webhooks/testing/receiver.ts';
import { saleNotices } from './schema.ts';
import { connectSource } from './testing/factories.ts';

const t = useDesk({ env: { LOG_LEVEL: 'debug' } });

const WAIT = { timeout: 20_000 };
const allRead = () =>
  expect.poll(() => t.db.$count(saleNotices, eq(saleNotices.state, 'waiting')), WAIT).toBe(0);

async function store() {
  const brand = await makeBrand(t);
  const ticket = await makeTicket(t, brand);
  const { uuid, name } = ticket.customer;
  const read = async (path: string) => (await allRead(), ok(brand.owner.get(path)));
  const line = (more = {}) => ({
    TransactionID: '1001',
    Location: '1',
    Type: 'Purchase',
    PaymentGross: '250',
    PayerName: name,
    PayerKey: uuid,
    ReceiverName: name,
    ReceiverKey: uuid,
    ItemID: '7',
    ItemName: 'Café Dress',
    ...more,
  });
  const casper = (eventType: string, event: object, eventID = randomUUID()) =>
    JSON.stringify({ metadata: { eventType, eventID }, event }, null, 1);
  return {
    brand,
    customer: ticket.customer,
    line,
    casper,
    query: (more = {}) => new URLSearchParams(line(more)).toString(),
    purchases: async () => (await read(`${ticket.path}/purchases`)).purchases,
    sources: async () => (await read(`${brand.path}/sales-sources`)).sources,
    unread: async () => (await read(`${brand.path}/unread-notices`)).notices,
  };
}

test("each source's published recipe verifies, and what it lacks is shown", async () => {
  const { brand, unread, sources } = await store();
  const [ans, casper] = [
    await connectSource(t, brand, 'marketplace'),
    await connectSource(t, brand, 'caspervend'),
  ];
  const answers = [
    await t
      .client()
      .get(`${ans.path}?TransactionID=1001&Type=Purchase&PayerName=Ann+Example&ItemName=Caf%C3%A9+Dress`, {
        'X-ANS-Verify-Hash': '7c81ed14fc6c637a5050e006189118368734d04f',
      }),
    await t.client().post(casper.path, '{"metadata":{"eventType":"vendor_sale"}}', {
      'X-Casper-Webhook-Verify-Hash': '2e3c9e70183b12d1e7e8768e44f16e5a5059807d',
    }),
  ];
  expect(answers).toMatchObject([
    { status: 200, body: 'OK' },
    { status: 200, body: 'OK' },
  ]);
  expect(await unread()).toMatchObject([
    { problem: 'It names no product.' },
    { problem: 'PaymentGross is not a price in whole L$.' },
  ]);
  expect(await sources()).toMatchObject([
    { last_heard_at: expect.any(String) },
    { last_heard_at: expect.any(String) },
  ]);
});

test('a cart is one purchase for each line, by either source, and a redelivery is none', async () => {
  const { brand, query, line, casper, purchases, unread } = await store();
  const [ans, hook] = [
    await connectSource(t, brand, 'marketplace'),
    await connectSource(t, brand, 'caspervend'),
  ];
  const repeated = casper('marketplace_sale', line());
  await Promise.all([
    ...[
      query(),
      query(),
      `${query()}&Region=SLM`,
      query({ Location: '2' }),
      query({ Type: 'Redelivery', Location: '3' }),
    ].map((raw) => ok(ans.send(raw))),
    ...[repeated, repeated, casper('marketplace_sale', line({ Location: '2' }))].map((raw) =>
      ok(hook.send(raw)),
    ),
  ]);
  const bought = { product: { name: 'Café Dress' }, price_l: 250, is_duplicate: true };
  expect(await purchases()).toMatchObject([bought, bought]);
  expect(await unread()).toEqual([]);
});

test("a vendor's sale is read, gift and all, past notices that cannot be", async () => {
  const { brand, customer, casper, purchases, unread } = await store();
  const hook = await connectSource(t, brand, 'caspervend');
  const avatars = {
    purchaser: await makeAvatar(t),
    recipient: { name: customer.name, uuid: customer.uuid.toUpperCase() },
  };
  const sale = (gross: unknown) =>
    casper('vendor_sale', { avatars, product: { productName: 'Sample\u0000 Hat' }, money: { gross } });
  for (const raw of [
    '{"cut off',
    '',
    '\0',
    'null',
    casper('something_new', {}),
    sale(-5),
    sale(1e12),
    sale('1,200'),
  ])
    await ok(hook.send(raw));
  expect(await purchases()).toMatchObject([
    { product: { name: 'Sample Hat' }, price_l: 1200, source: 'caspervend', is_gift: true },
  ]);
  expect(await unread()).toHaveLength(7);
});

test('a wrong hash is refused and counted, and a notice that came before its salt is not lost', async () => {
  const { brand, query, purchases, sources } = await store();
  const ans = await connectSource(t, brand, 'marketplace', {});
  expect((await ans.send(query())).status).toBe(401);
  await ok(ans.save({ salt: 'peper' }));
  expect((await ans.send(query({ Location: '2' }), 'forged')).status).toBe(401);
  expect((await t.client().get(`${ans.path}?${query()}`)).status).toBe(401);
  expect([await purchases(), await sources()]).toMatchObject([
    [],
    [{ wrong_hashes: 2, last_heard_at: null }],
  ]);

  expect(new URL((await ok(ans.save({ salt: ' pepper ' }))).url).pathname).toBe(ans.path);
  expect(await purchases()).toHaveLength(1);
  await ok(brand.owner.delete(`${brand.path}/sales-sources/marketplace`));
  expect((await ans.send(query())).status).toBe(404);
  expect(JSON.stringify(t.logged)).not.toMatch(new RegExp(`pepper|PayerKey|${ans.path.split('/').at(-1)}`));
});

test('a Marketplace notice is passed on byte for byte, again after a failure, and only to a public address', async () => {
  const receiver = await startReceiver();
  const { brand, query, sources } = await store();
  const ans = await connectSource(t, brand, 'marketplace');
  for (const forward_url of [
    'http://hooks.example.com/',
    'https://127.0.0.1/',
    'https://hooks.example.com/?key=1',
  ])
    expect((await ans.save({ forward_url })).body.field).toBe('forward_url');
  await ok(ans.save({ forward_url: 'https://hooks.example.com/ans' }));
  receiver.answerWith(503);
  const raw = `${query()}&InventoryName=a%20b+%7e`;
  await ok(ans.send(raw));
  await expect.poll(async () => (await sources())[0].forward_problem, WAIT).toBe('It answered 503.');

  receiver.answerWith(200);
  t.clock.jump(MINUTE);
  await t.sweep();
  await expect.poll(() => t.db.$count(saleNotices, isNotNull(saleNotices.forward_at)), WAIT).toBe(0);
  const [stored] = await t.db.select().from(saleNotices).where(eq(saleNotices.brand_id, brand.id));
  const sent = { url: `/ans?${raw}`, headers: { 'x-ans-verify-hash': stored!.hash } };
  expect(receiver.received).toMatchObject([sent, sent]);
});

test("an erasure takes a buyer's notices, and not those in which they are the merchant", async () => {
  const { brand, customer, query } = await store();
  const ans = await connectSource(t, brand, 'marketplace');
  const other = await makeAvatar(t);
  const theirs = {
    PayerKey: other.uuid,
    PayerName: other.name,
    ReceiverKey: '',
    ReceiverName: '',
    Location: '3',
  };
  const kept = query({ ...theirs, MerchantKey: customer.uuid, MerchantName: customer.name });
  for (const raw of [query(), query({ PayerKey: '', ReceiverKey: '', PaymentGross: '?' }), kept])
    await ok(ans.send(raw));
  await allRead();
  await ok(brand.owner.delete(`${brand.path}/customers/${customer.uuid}`));
  expect(await t.db.select().from(saleNotices).where(eq(saleNotices.brand_id, brand.id))).toMatchObject([
    { raw: kept },
  ]);
  expect(JSON.stringify(await t.db.select().from(saleKeys))).not.toContain(customer.uuid);
});

test("notices are not held to a visitor's limit, nor count against it", async () => {
  const limited = await startTestDesk({ RATE_LIMITS: 'on', REQUESTS_PER_MINUTE: '2' }, t.engine);
  onTestFinished(() => limited.close());
  const statuses = [];
  for (const path of ['sale-notices/0', 'sale-notices/0', 'sale-notices/0', 'me', 'me', 'me'])
    statuses.push((await limited.client().get(`/api/${path}`)).status);
  expect(statuses).toEqual([404, 404, 404, 401, 401, 429]);
});

test('a later reader tries the unreadable again, and only those outlast 90 days', async () => {
  const { brand, query, purchases } = await store();
  const ans = await connectSource(t, brand, 'marketplace');
  await ok(ans.send(query({ PaymentGross: 'free' })));
  await ok(ans.send(query({ Location: '2', PaymentGross: 'much' })));
  await allRead();
  const [first] = await t.db
    .select()
    .from(saleNotices)
    .where(eq(saleNotices.brand_id, brand.id))
    .orderBy(saleNotices.id);
  await t.db.update(saleNotices).set({ raw: query(), read_by: 0 }).where(eq(saleNotices.id, first!.id));
  await t.sweep();
  expect(await purchases()).toHaveLength(1);
  t.clock.jump(91 * DAY);
  await t.sweep();
  expect(await t.db.select().from(saleNotices).where(eq(saleNotices.brand_id, brand.id))).toMatchObject([
    { state: 'unreadable' },
  ]);
});
