import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { dumpDatabase } from '#server/testing/database.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer, type TestBrand } from '#server/testing/factories.ts';
import { recordSales } from './record-sales.ts';
import type { Way } from './report-keys.ts';
import type { SaleReport } from './sale-facts.ts';
import { giftTo, makeSale, saleBody } from './testing/factories.ts';

const t = useDesk();

async function store() {
  const brand = await makeBrand(t);
  const ticket = await makeTicket(t, brand);
  const { customer } = ticket;
  const beside = (query = '') => ok(brand.owner.get(`${ticket.path}/purchases${query}`));
  return { brand, ticket, customer, beside };
}

const record = (brand: TestBrand, way: Way, ...reports: Partial<SaleReport>[]) =>
  transact(t.desk, (tx) =>
    recordSales(
      tx,
      brand.id,
      way,
      reports.map((report) => ({
        key: randomUUID(),
        product_name: 'Sample Dress',
        price_l: 250,
        payer: { name: 'Sample Buyer' },
        sold_at: t.clock.now(),
        ...report,
      })),
    ),
  );

test('a sale that is sent again, even at the same moment, is one purchase', async () => {
  const { brand, customer, beside } = await store();
  const body = saleBody(customer);
  const answers = await Promise.all([1, 2, 3].map(() => ok(brand.owner.post(`${brand.path}/sales`, body))));
  expect(new Set(answers.map(({ purchase }) => purchase.id)).size).toBe(1);
  expect((await beside()).purchases).toMatchObject([
    {
      product: { name: 'Sample Dress' },
      price_l: 250,
      source: 'api',
      is_gift: false,
      is_duplicate: false,
      refunded_l: 0,
    },
  ]);
});

test('purchases are marked bought twice, gift and demo', async () => {
  const { brand, customer, beside } = await store();
  const friend = await makeAvatar(t);
  const marks = async (id: number) => {
    const found = (await beside()).purchases.find((purchase: any) => purchase.id === id);
    return ['duplicate', 'gift', 'demo'].filter((mark) => found[`is_${mark}`]);
  };
  const first = await makeSale(brand, customer);
  const forFriend = await makeSale(brand, customer, giftTo(friend));
  const free = await makeSale(brand, customer, { price_l: 0 });
  const demo = await makeSale(brand, customer, { product_name: 'Sample Dress (DEMO)', price_l: 1 });
  const horns = await makeSale(brand, customer, { product_name: 'Demon Horns' });
  expect(await Promise.all([first, forFriend, free, demo, horns].map(({ id }) => marks(id)))).toEqual([
    [],
    ['gift'],
    ['demo'],
    ['demo'],
    [],
  ]);

  const fromFriend = await makeSale(brand, friend, { ...giftTo(customer), product_name: ' sample  DRESS' });
  expect(await marks(first.id)).toEqual(['duplicate']);
  expect(await marks(fromFriend.id)).toEqual(['duplicate', 'gift']);
  expect(await marks(free.id)).toEqual(['demo']);
});

describe('a sale that comes by two ways', () => {
  const [ans, casper, api, file] = [
    { source: 'marketplace' },
    { source: 'caspervend' },
    { source: 'api' },
    { source: 'csv', format: 'caspervend' },
  ] as const;
  const order = { channel: 'marketplace', issuer: 'marketplace', reference: '1001' } as const;
  const vendor = { channel: 'in_world', issuer: 'caspervend', reference: '77' } as const;
  const at = (ms: number) => later(new Date('2026-01-10T12:00:00Z'), ms);

  test.each<[string, number, Way, Partial<SaleReport>, Way, Partial<SaleReport>]>([
    [
      'the same order, under another name',
      1,
      ans,
      order,
      file,
      { ...order, product_name: 'Sample Dress (boxed)' },
    ],
    ['the same id, months apart', 1, api, { reference: '77' }, file, { ...vendor, sold_at: at(90 * DAY) }],
    ['one with no id', 1, casper, { channel: 'in_world' }, file, { ...vendor, sold_at: at(8 * HOUR) }],
    ["each side's own id of a Marketplace sale", 1, ans, order, file, { ...vendor, channel: 'marketplace' }],
    [
      'the same order, by a renamed buyer',
      1,
      ans,
      order,
      file,
      { ...order, payer: { name: 'Sample Renamed' } },
    ],
    ['two products of one cart', 2, ans, order, casper, { ...order, product_name: 'Sample Hat' }],
    ['two recipients of one cart', 2, ans, order, casper, { ...order, recipient: { name: 'Sample Friend' } }],
    ['different ids', 2, api, { reference: '1' }, ans, order],
    ['different orders', 2, ans, order, casper, { ...order, reference: '1002' }],
    ['the Marketplace and a vendor', 2, ans, order, casper, { channel: 'in_world' }],
    ['no id, days apart', 2, casper, {}, file, { ...vendor, sold_at: at(3 * DAY) }],
    ['another price', 2, casper, {}, file, { ...vendor, price_l: 251 }],
    ['another product', 2, casper, {}, file, { ...vendor, product_name: 'Sample Hat' }],
    ['two lines of one cart', 2, ans, order, ans, order],
  ])('%s: %i, in either order', async (_name, count, wayA, a, wayB, b) => {
    const pair = [
      [wayA, a],
      [wayB, b],
    ] as const;
    for (const reports of [pair, pair.toReversed()]) {
      const brand = await makeBrand(t);
      const ids = new Set();
      for (const [way, report] of reports)
        ids.add((await record(brand, way, { sold_at: at(0), ...report }))[0]!.id);
      expect(ids.size).toBe(count);
    }
  });

  test('a real double purchase stays two, and a repeat within a batch is one', async () => {
    const brand = await makeBrand(t);
    const live = await record(brand, casper, { key: 'a' }, { key: 'a' }, { key: 'b' });
    expect(live.map(({ isNew }) => isNew)).toEqual([true, false, true]);
    const imported = await record(
      brand,
      file,
      vendor,
      { ...vendor, reference: '78' },
      { ...vendor, reference: '79' },
    );
    expect(imported.map(({ isNew }) => isNew)).toEqual([false, false, true]);
    expect((await ok(brand.owner.get(`${brand.path}/products`))).products).toMatchObject([
      { sales: 3, revenue_l: 750 },
    ]);
  });
});

test('a sale with only a name finds its avatar, before or after they come, and stays theirs through a rename', async () => {
  const brand = await makeBrand(t);
  const avatar = await makeAvatar(t, 'Samplebuyer Resident');
  await record(brand, { source: 'csv' }, { payer: { name: 'samplebuyer.resident' } });
  const customer = await makeCustomer(t, brand, { avatar });
  await record(brand, { source: 'csv' }, { payer: { name: 'SampleBuyer' } });
  const renamed = await makeCustomer(t, brand, { avatar: { ...avatar, name: 'Sample Renamed' } });
  await record(brand, { source: 'csv' }, { payer: { name: 'Sample Renamed' }, product_name: 'Sample Hat' });
  const { purchases } = await ok(renamed.get(`${brand.path}/customer-purchases`));
  expect(purchases.map((purchase: any) => purchase.is_duplicate)).toEqual([false, true, true]);
  expect(customer.row.id).toBe(renamed.row.id);
  const stranger = await makeCustomer(t, brand, { avatar: { uuid: randomUUID(), name: 'Samplebuyer' } });
  expect((await ok(stranger.get(`${brand.path}/customer-purchases`))).purchases).toEqual([]);
});

test("a customer sees neither the price of a gift to them nor what a gift's recipient owns", async () => {
  const { brand, customer } = await store();
  const giver = await makeCustomer(t, brand);
  await makeSale(brand, customer, { price_l: 100 });
  await makeSale(brand, giver, { ...giftTo(customer), price_l: 987, external_id: 'secret-order' });
  const mine = await ok(customer.get(`${brand.path}/customer-purchases`));
  expect(mine.purchases).toMatchObject([
    { is_gift: true, price_l: null, is_duplicate: true },
    { price_l: 100 },
  ]);
  expect(JSON.stringify(mine)).not.toMatch(/\b987\b|secret-order/);
  expect((await ok(giver.get(`${brand.path}/customer-purchases`))).purchases).toMatchObject([
    { price_l: 987, is_recipient: false, is_duplicate: false },
  ]);
});

test("a picked purchase answers the form's questions, and must be the customer's own", async () => {
  const { brand, customer } = await store();
  await ok(brand.owner.put(`${brand.path}/form-fields`, { form_fields: { order_id: 'required' } }));
  const open = (purchase_id: number) =>
    customer.post(`${brand.path}/customer-tickets`, {
      subject: 'Sample',
      description: 'Sample',
      purchase_id,
    });
  expect((await open((await makeSale(brand, await makeAvatar(t))).id)).status).toBe(404);
  const purchase = await makeSale(brand, customer, { external_id: 'A-1' });
  const { ticket } = await ok(open(purchase.id));
  expect(ticket.details).toMatchObject({ product: 'Sample Dress', order_id: 'A-1' });
  expect(await ok(brand.owner.get(`${brand.path}/tickets/${ticket.id}/purchases`))).toMatchObject({
    purchase_id: purchase.id,
    product: purchase.product,
  });
});

test('tickets with a picked purchase and with a typed product can be opened at the same time', async () => {
  const { brand } = await store();
  const bodies = [];
  for (let at = 0; at < 8; at++) {
    const customer = await makeCustomer(t, brand);
    const about =
      at % 2 ? { purchase_id: (await makeSale(brand, customer)).id } : { product: 'Sample Dress' };
    bodies.push({ customer, body: { subject: 'Sample', description: 'Sample', ...about } });
  }
  const answers = await Promise.all(
    bodies.map(({ customer, body }) => customer.post(`${brand.path}/customer-tickets`, body)),
  );
  expect(answers.map(({ status }) => status)).toEqual(bodies.map(() => 201));
});

test("a merge keeps a ticket's purchase", async () => {
  const { brand, ticket, customer, beside } = await store();
  const [merged, purchase] = [await makeTicket(t, brand, { customer }), await makeSale(brand, customer)];
  await ok(brand.owner.put(`${merged.path}/purchase`, { purchase_id: purchase.id }));
  await ok(brand.owner.post(`${merged.path}/merge`, { into: ticket.id }));
  expect((await beside()).purchase_id).toBe(purchase.id);
});

test("purchases come in pages, with the ticket's own first, and can be searched", async () => {
  const { brand, ticket, customer, beside } = await store();
  const old = await makeSale(brand, customer, {
    product_name: 'Sample Hat',
    sold_at: '2020-01-01T00:00:00Z',
  });
  await record(brand, { source: 'csv' }, ...Array.from({ length: 60 }, () => ({ payer: customer })));
  await ok(brand.owner.put(`${ticket.path}/purchase`, { purchase_id: old.id }));
  const [first, second] = [await beside(), await beside('?page=2')];
  expect([first.purchases[0].id, first.has_more, second.has_more]).toEqual([old.id, true, false]);
  expect([...first.purchases, ...second.purchases]).toHaveLength(61);
  expect((await beside('?search=HAT sample')).purchases).toMatchObject([{ id: old.id }]);
});

test('names of the greatest length, in the longest characters, are recorded', async () => {
  const { brand, customer } = await store();
  const accent = () => String.fromCodePoint(0x300 + (Number.parseInt(randomUUID(), 16) % 0x40));
  const long = (length: number) =>
    Array.from({ length }, () => `q${Array.from({ length: 15 }, accent).join('')}`).join('');
  const product_name = long(255);
  const sale = await makeSale(brand, customer, {
    product_name,
    external_id: long(100),
    recipient_name: long(100),
  });
  expect(sale.product.name).toBe(product_name);
});

test.each([
  [{ price_l: -1 }],
  [{ price_l: 1.5 }],
  [{ payer_uuid: 'Sample' }],
  [{ payer_uuid: '00000000-0000-0000-0000-000000000000' }],
  [{ product_name: ' ' }],
  [{ external_id: undefined }],
  [{ sold_at: '2026-01-01 10:00' }],
  [{ sold_at: '9999-01-01T00:00:00Z' }],
])('%j is refused', async (more) => {
  const { brand, customer } = await store();
  expect((await brand.owner.post(`${brand.path}/sales`, saleBody(customer, more))).status).toBe(400);
});

test('an erased buyer, even one who never came, leaves a nameless sale that does not come back', async () => {
  const brand = await makeBrand(t);
  const buyer = { uuid: randomUUID(), name: 'Sample Forgotten' };
  const body = saleBody(buyer);
  await ok(brand.owner.post(`${brand.path}/sales`, body));
  await ok(brand.owner.delete(`${brand.path}/customers/${buyer.uuid}`));
  await ok(brand.owner.post(`${brand.path}/sales`, body));
  expect(JSON.stringify(await dumpDatabase(t.engine))).not.toMatch(
    new RegExp(`${buyer.uuid}|Forgotten`, 'i'),
  );
  expect((await ok(brand.owner.get(`${brand.path}/products`))).products).toMatchObject([{ sales: 1 }]);
});
