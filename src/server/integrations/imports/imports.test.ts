import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { IMPORT_BYTES } from '#contracts/integrations/imports/rules.ts';
import { DAY } from '#contracts/platform/time.ts';
import { recordSales } from '#server/commerce/sales/record-sales.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, type TestBrand } from '#server/testing/factories.ts';
import { runImports } from '../import-job/run-imports.ts';
import { importSales } from './import-sales.ts';
import { requireImport } from './queries.ts';
import { importParts } from './schema.ts';
import { fileForm, importFile, SMALL_FILE, uploadSales } from './testing/factories.ts';

const t = useDesk();

const [BUYER, FRIEND] = [randomUUID(), randomUUID()];
const CASPER =
  'UnixTimestamp,Date,TransactionID,Status,Source,ProductID,ProductName,Quantity,Gross,Net,FromKey,FromName,ToKey,ToName';
const casperRow = (id: number, { status = 'Complete', to = `${BUYER},Sample Buyer`, at = 1710928800 } = {}) =>
  `${at},01/02/2024,${id},${status},Vendor,7,Sample Dress,1,250,240,${BUYER},Sample Buyer,${to}`;
const PLAIN = 'Date,Product,Price,Buyer';
const plainRow = (product = 'Sample Dress') => `2024-03-20T10:00:00Z,${product},250,Sample Buyer`;
const file = (...lines: string[]) => `${lines.join('\r\n')}\r\n`;

async function salesOf({ id }: TestBrand): Promise<any[]> {
  const { rows } = await t.engine.query(
    `select products.name as product, price_l, payer.name as payer, recipient.name as recipient, reference, issuer,
       channel, to_char(sold_at at time zone 'UTC', 'YYYY-MM-DD HH24:MI') as sold_at
     from sales join product_names known on known.id = name_id join products on products.id = product_id
     join buyers payer on payer.id = payer_id join buyers recipient on recipient.id = recipient_id
     where sales.brand_id = $1 order by sales.id`,
    [id],
  );
  return rows;
}

test("CasperVend's file needs no answer, sends nothing and is removed", async () => {
  const brand = await makeBrand(t);
  const gift = casperRow(2, { status: 'ＣＯＭＰＬＥＴＥ.', to: `${FRIEND},Sample Friend` });
  const done = await importFile(
    t,
    brand,
    file(CASPER, casperRow(1), gift, casperRow(3, { status: 'Refunded' })),
  );
  expect(done).toMatchObject({ status: 'done', added: 2, known: 0, left_out: 1, unreadable: 0 });
  const sale = { product: 'Sample Dress', price_l: 250, payer: 'Sample Buyer', sold_at: '2024-03-20 10:00' };
  expect(await salesOf(brand)).toEqual([
    { ...sale, recipient: 'Sample Buyer', reference: '1', issuer: 'caspervend', channel: 'in_world' },
    { ...sale, recipient: 'Sample Friend', reference: '2', issuer: 'caspervend', channel: 'in_world' },
  ]);
  expect(await t.imsTo(BUYER)).toEqual([]);
  expect(await t.db.$count(importParts)).toBe(0);
  const { entries } = await ok(brand.owner.get(`${brand.path}/audit-log?area=data`));
  expect(entries).toMatchObject([{ action: 'data.sales_imported' }]);

  const overlapping = await importFile(t, brand, file(CASPER, casperRow(4), gift, casperRow(4)));
  expect(overlapping).toMatchObject({ added: 1, known: 2 });
});

test('a sale that came live is not added again by a file', async () => {
  const brand = await makeBrand(t);
  await makeSale(brand, { uuid: BUYER, name: 'Sample Buyer' }, { sold_at: '2024-03-20T10:00:05Z' });
  expect(await importFile(t, brand, SMALL_FILE)).toMatchObject({ added: 0, known: 1 });
});

test('equal rows without ids stay apart, and are not added again', async () => {
  const brand = await makeBrand(t);
  const equal = (count: number) => file(PLAIN, ...Array<string>(count).fill(plainRow()));
  expect(await importFile(t, brand, equal(2))).toMatchObject({ added: 2 });
  expect(await importFile(t, brand, equal(2))).toMatchObject({ added: 0, known: 2 });
  expect(await importFile(t, brand, equal(3))).toMatchObject({ added: 1, known: 2 });
});

test("the Marketplace's orders are read once the order of dates and the zone are answered", async () => {
  const brand = await makeBrand(t);
  const line = (state: string) =>
    `03/04/2024 2:05 PM,900,Sample Dress,sample.buyer,Sample Buyer,"L$1,250",${state}`;
  const headings = 'Date,Order #,Item,Purchaser,Recipient,Price,State';
  const orders = file('Orders', '', headings, line('Delivered'), line('Delivered'), line('Failed'));
  const { path } = await uploadSales(brand, orders);
  const { preview } = await ok(brand.owner.post(`${path}/preview`, {}));
  expect(preview).toMatchObject({
    format: 'marketplace',
    questions: [{ about: 'date_order', examples: ['03/04/2024 2:05 PM'] }, { about: 'zone' }],
    statuses: [
      { value: 'delivered', rows: 2, counts: true },
      { value: 'failed', rows: 1, counts: false },
    ],
    sales: [],
  });
  const start = (choices: object) => () => brand.owner.post(`${path}/start`, choices);
  expect(await t.expectRefusal(400, start({ zone: 'UTC' }))).toMatchObject({ field: 'date_order' });
  expect(await t.expectRefusal(400, start({ date_order: 'day_first' }))).toMatchObject({ field: 'zone' });
  await t.expectRefusal(400, start({ date_order: 'day_first', zone: 'Nowhere' }));
  await t.expectRefusal(400, start({ mapping: { product: 'Item' } }));
  await t.expectRefusal(400, start({ mapping: { product: 'Missing' } }));

  const answers = { date_order: 'day_first', zone: 'America/Los_Angeles' };
  expect(await importFile(t, brand, orders, answers)).toMatchObject({ added: 2, left_out: 1 });
  const sale = { price_l: 1250, sold_at: '2024-04-03 21:05', reference: '900', issuer: 'marketplace' };
  expect(await salesOf(brand)).toMatchObject([sale, sale]);
  await t.expectRefusal(409, start(answers));
});

test('any columns can be mapped, and any status counted', async () => {
  const brand = await makeBrand(t);
  const content = file('A;B;C;D;E;F', '20.03.2024;11:00;Sample Dress;1.250,00;Sample Buyer;Geliefert');
  const mapping = { sold_at: 'A', time: 'B', product: 'C', price: 'D', payer_name: 'E', status: 'F' };
  await importFile(t, brand, content, { mapping, zone: 'Europe/Berlin', statuses: { geliefert: true } });
  expect(await salesOf(brand)).toMatchObject([{ price_l: 1250, sold_at: '2024-03-20 10:00' }]);
});

test('a row that cannot be read is named, and stops no other', async () => {
  const brand = await makeBrand(t);
  const done = await importFile(
    t,
    brand,
    file(
      PLAIN,
      plainRow('"Open'),
      plainRow('12" Heels'),
      plainRow('"Two\nlines"'),
      plainRow('Red, long'),
      plainRow().replace('250', '2.5'),
      plainRow().replace('03-20', '02-30'),
      plainRow(''),
      plainRow('"Open again'),
      plainRow('Last'),
    ),
  );
  expect((await salesOf(brand)).map(({ product }) => product)).toEqual(['12" Heels', 'Two lines', 'Last']);
  expect(done.problems.map(({ line, reason }: any) => `${line} ${reason}`)).toEqual([
    expect.stringMatching(/^2 .*quotation mark/),
    expect.stringMatching(/^6 .*more cells/),
    expect.stringMatching(/^7 “Price” is not a whole number/),
    '8 “Date” is not a date.',
    '9 “Product” is empty.',
    expect.stringMatching(/^10 .*quotation mark/),
  ]);
});

test.each([
  ['utf-8', 'Café ドレス', true, false],
  ['utf-16le', 'Café ドレス', true, false],
  ['utf-16be', 'Café ドレス', false, false],
  ['windows-1252', 'Café “Été” €', false, true],
  ['shift_jis', 'さくらのワンピース、あかとしろ', false, true],
] as const)('a file in %s keeps its letters', async (encoding, product, addBOM, asks) => {
  const brand = await makeBrand(t);
  const content = Buffer.from(iconv.encode(file(PLAIN, plainRow(product)), encoding, { addBOM }));
  const { preview } = await ok(brand.owner.post(`${(await uploadSales(brand, content)).path}/preview`, {}));
  expect(preview.questions).toEqual(asks ? [{ about: 'encoding', examples: [product] }] : []);
  await importFile(t, brand, content, asks ? { encoding: preview.encoding } : {});
  expect(await salesOf(brand)).toMatchObject([{ product }]);
});

test('recording a sale reads few rows, even in a brand that the statistics take for empty', async () => {
  const rows = (count: number) =>
    file(
      CASPER,
      ...Array.from({ length: count }, (_, id) =>
        casperRow(id, { to: `${randomUUID()},Sample${id}`, at: 1.6e9 + id * 200_000 }),
      ),
    );
  await importFile(t, await makeBrand(t), rows(600));
  await t.engine.query('analyze');
  const brand = await makeBrand(t);
  await importFile(t, brand, rows(600));

  const rowsRead = await transact(t.desk, async (tx) => {
    const soFar = async () =>
      (
        await tx.db.execute(sql`
        select sum(seq_tup_read + idx_tup_fetch)::int as n from pg_stat_xact_user_tables
        where relname in ('sales', 'sale_keys', 'buyers')`)
      ).rows[0]?.n as number;
    // Tables this small would rightly be read whole.
    await tx.db.execute(sql`set local enable_seqscan = off`);
    await tx.db.execute(sql`discard plans`);
    const before = await soFar();
    const sale = {
      key: 'new',
      reference: 'new',
      product_name: 'Sample Dress',
      price_l: 1,
      sold_at: t.clock.now(),
    };
    await recordSales(tx, brand.id, { source: 'csv' }, [
      { ...sale, payer: { uuid: randomUUID(), name: 'New' } },
    ]);
    return (await soFar()) - before;
  });
  expect(rowsRead).toBeLessThan(50);
});

async function halfImported(brand: TestBrand) {
  const { id, path } = await uploadSales(brand, file(PLAIN, ...Array<string>(1300).fill(plainRow()), 'x,y'));
  await ok(brand.owner.post(`${path}/start`, {}));
  const steps = importSales(t.desk, await requireImport(t.desk, brand.id, 'sales', id));
  await steps.next();
  return { path, steps, state: async () => (await ok(brand.owner.get(path))).import };
}

test('an import that broke off carries on, and counts each row once', async () => {
  const brand = await makeBrand(t);
  const { state } = await halfImported(brand);
  expect((await state()).added).toBeLessThan(1300);
  await t.expectRefusal(409, () => brand.owner.post(`${brand.path}/sales-imports`, fileForm()));
  await runImports(t.desk);
  expect(await state()).toMatchObject({ status: 'done', added: 1300, known: 0, unreadable: 1 });
});

test('stopping, an erasure and a day of waiting each remove the file', async () => {
  const brand = await makeBrand(t);
  const { path, steps, state } = await halfImported(brand);
  const { added } = await state();
  await ok(brand.owner.delete(path));
  await steps.next();
  expect(await state()).toMatchObject({ status: 'stopped', added });
  expect(await t.db.$count(importParts)).toBe(0);

  const { customer } = await makeTicket(t, brand);
  const waiting = await uploadSales(brand);
  await ok(brand.owner.delete(`${brand.path}/customers/${customer.uuid}`));
  expect(await t.db.$count(importParts)).toBe(0);
  await t.expectRefusal(409, () => brand.owner.post(`${waiting.path}/start`, {}));

  await uploadSales(brand);
  await t.sweep();
  expect(await t.db.$count(importParts)).toBe(1);
  t.clock.advance(DAY);
  await t.sweep();
  expect(await t.db.$count(importParts)).toBe(0);
});

test('what is no table, or too large, is refused and leaves nothing', async () => {
  const { owner, path } = await makeBrand(t);
  for (const content of ['', 'PK\x03\x04,a\nb,c', 'Just a sentence', file(PLAIN)])
    await t.expectRefusal(400, () => owner.post(`${path}/sales-imports`, fileForm(content)));
  const headers = {
    'content-type': 'multipart/form-data; boundary=x',
    'content-length': `${2 * IMPORT_BYTES}`,
  };
  await t.expectRefusal(413, () => owner.post(`${path}/sales-imports`, '--x', headers));
});

test('one cart with the same product for two friends who are only named is two sales', async () => {
  const brand = await makeBrand(t);
  await importFile(
    t,
    brand,
    file(CASPER, casperRow(1, { to: ',Sample Friend' }), casperRow(1, { to: ',Sample Other' })),
  );
  expect(await salesOf(brand)).toMatchObject([{ recipient: 'Sample Friend' }, { recipient: 'Sample Other' }]);
});

test.each([
  ['another order of day and month', { date_order: 'month_first' }],
  [
    'another column for the buyer',
    { mapping: { sold_at: 'Date', product: 'Product', price: 'Price', payer_uuid: 'Key' } },
  ],
  [
    'another column for the price',
    { mapping: { sold_at: 'Date', product: 'Product', price: 'Net', payer_name: 'Buyer' } },
  ],
])('a file without ids that comes again with %s adds only its new rows', async (_what, change) => {
  const brand = await makeBrand(t);
  const mapping = { sold_at: 'Date', product: 'Product', price: 'Price', payer_name: 'Buyer' };
  const choices = { mapping, date_order: 'day_first', zone: 'UTC' };
  const row = (date: string) =>
    `${date} 10:00,Sample Dress,250,225,Sample Buyer,00000000-0000-4000-8000-000000000001\n`;
  const first = `Date,Product,Price,Net,Buyer,Key\n${row('03/04/2024').repeat(2)}`;
  expect(await importFile(t, brand, first, choices)).toMatchObject({ added: 2 });

  const longer = first + row('05/06/2024');
  const reason = expect.stringContaining('other columns or another order of day and month');
  expect(await importFile(t, brand, longer, { ...choices, ...change })).toMatchObject({
    added: 1,
    problems: [
      { line: 2, reason },
      { line: 3, reason },
    ],
  });
  expect(await importFile(t, brand, longer, choices)).toMatchObject({
    added: 0,
    known: 2,
    problems: [{ line: 4, reason }],
  });
});

const WHOLE = {
  Date: '2024-03-20',
  Time: '10:07:31',
  ID: '41',
  Order: '900',
  Product: 'Sample Dress',
  Price: '250',
  Buyer: 'Sample Buyer',
  BuyerKey: BUYER,
  Recipient: 'Sample Friend',
};

/** A file of these rows without some of their columns, with each row as it differs from `WHOLE`. */
function without(lacking: string[], ...rows: object[]) {
  const kept = Object.keys(WHOLE).filter((name) => !lacking.includes(name));
  const cells = rows.map((row) => kept.map((name) => ({ ...WHOLE, ...row })[name as 'ID']));
  return file(kept.join(), ...cells.map(String));
}

test.each([
  ['', 'ID'],
  ['', 'Order'],
  ['', 'ID Order'],
  ['', 'BuyerKey'],
  ['', 'Recipient'],
  ['ID Order', 'Time'],
  ['ID Order', 'Recipient Time'],
  ['Buyer', 'BuyerKey'],
  ['ID Order Buyer', 'BuyerKey'],
])('after a file that lacks “%s”, one that lacks “%s” adds only its new sales', async (first, second) => {
  const brand = await makeBrand(t);
  const lacking = `${first.replace('Buyer', '')} ${second}`.split(' ');
  const [twice, thrice] = [{ ID: '42' }, { ID: '43' }];
  const nextDay = { ID: '44', Order: '901', Date: '2024-03-21', Time: '08:11:00' };
  await importFile(t, brand, without(first.split(' '), {}, twice), { zone: 'UTC' });
  for (const added of [2, 0])
    expect(
      await importFile(t, brand, without(lacking, nextDay, {}, twice, thrice), { zone: 'UTC' }),
    ).toMatchObject({
      added,
      known: 4 - added,
    });
  expect(await salesOf(brand)).toHaveLength(4);
});

test("CasperVend's file without its products' ids adds nothing to one with them", async () => {
  const brand = await makeBrand(t);
  await importFile(t, brand, file(CASPER, casperRow(1)));
  const lacking = file(CASPER.replace('ProductID,', ''), casperRow(1).replace(',7,', ','));
  expect(await importFile(t, brand, lacking)).toMatchObject({ added: 0, known: 1 });
});

test.each([
  ['is read in another encoding', 'shift_jis', { encoding: 'windows-1252' }],
  ['was saved in an encoding that lacks its letters', 'ascii', {}],
])('a file that %s adds only its new sales', async (_how, encoding, choices) => {
  const brand = await makeBrand(t);
  const known = [PLAIN, plainRow('さくらのワンピース'), plainRow('Sample Hat')];
  await importFile(t, brand, file(...known));
  const longer = file(...known, plainRow('Sample Hat'), plainRow('Sample Shoes'));
  expect(await importFile(t, brand, Buffer.from(iconv.encode(longer, encoding)), choices)).toMatchObject({
    added: 2,
    known: 2,
  });
});

test('a file with other columns keeps the sales that only look like earlier ones', async () => {
  const brand = await makeBrand(t);
  await importFile(t, brand, without([], {}), { zone: 'UTC' });
  const others = [
    { Time: '10:09:02' },
    { Product: 'Sample Hat' },
    { Buyer: 'Sample Other', BuyerKey: FRIEND },
    { Recipient: 'Sample Other' },
  ];
  expect(await importFile(t, brand, without(['ID', 'Order'], ...others), { zone: 'UTC' })).toMatchObject({
    added: 4,
  });
});

test.each([
  ['with no times', ['ID', 'Order', 'Time']],
  ['with times', ['ID', 'Order']],
])(
  'after a file %s, the same purchase on the next day in a file of bare dates is another sale',
  async (_how, lacking) => {
    const brand = await makeBrand(t);
    await importFile(t, brand, without(lacking, {}), { zone: 'UTC' });
    const next = without(['ID', 'Order', 'Time', 'Recipient'], { Date: '2024-03-21' });
    expect(await importFile(t, brand, next, { zone: 'UTC' })).toMatchObject({ added: 1, known: 0 });
  },
);

test('a busy day is known again in a file that gives UUIDs for names', async () => {
  const brand = await makeBrand(t);
  const rows = Array.from({ length: 220 }, (_none, at) => ({
    Product: `Sample Dress ${at % 2}`,
    Buyer: `Sample Buyer${at}`,
    BuyerKey: BUYER.slice(0, -3) + String(at).padStart(3, '0'),
  }));
  const bare = ['ID', 'Order', 'Time', 'Recipient'];
  await importFile(t, brand, without([...bare, 'BuyerKey'], ...rows), { zone: 'UTC' });
  expect(await importFile(t, brand, without([...bare, 'Buyer'], ...rows), { zone: 'UTC' })).toMatchObject({
    added: 0,
    known: 220,
  });
});
