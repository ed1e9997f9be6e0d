import { expect, test } from 'vitest';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeMember } from '#server/testing/factories.ts';
import { makeSale } from '../sales/testing/factories.ts';

const t = useDesk();

async function store() {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  const { owner, path } = brand;
  const sell = (product_name: string) => makeSale(brand, customer, { product_name });
  const list = async (reader = owner) => (await ok(reader.get(`${path}/products`))).products;
  return { brand, customer, owner, path, sell, list };
}

test('a renamed product is still found by the name that it is sold under', async () => {
  const { owner, path, sell, list } = await store();
  const [{ product }, other] = [await sell('SAMPLE_dress_v2'), await sell('Sample Hat')];
  await ok(owner.patch(`${path}/products/${product.id}`, { name: 'Sample Dress' }));
  expect((await sell('SAMPLE_dress_v2')).product).toEqual({ id: product.id, name: 'Sample Dress' });
  expect(await list()).toMatchObject([{ name: 'Sample Dress', sales: 2 }, { sales: 1 }]);
  expect((await owner.patch(`${path}/products/${other.product.id}`, { name: 'sample dress' })).status).toBe(
    400,
  );
});

test('a merge brings sales, tickets and a notice together, and shows a double purchase', async () => {
  const { brand, customer, owner, path, sell, list } = await store();
  const [kept, merged] = [await sell('Sample Dress'), await sell('Sample Dress (boxed)')];
  const ticket = await makeTicket(t, brand, { customer });
  await ok(owner.put(`${ticket.path}/purchase`, { purchase_id: merged.id }));
  await ok(
    owner.patch(`${path}/products/${merged.product.id}`, { notice: 'The hem clips.', group: 'Dresses' }),
  );
  const merge = () =>
    owner.post(`${path}/products/${kept.product.id}/merge`, { product_ids: [merged.product.id] });
  await ok(merge());
  expect((await merge()).status).toBe(404);
  expect(await list()).toMatchObject([
    { id: kept.product.id, sales: 2, notice: 'The hem clips.', group: 'Dresses' },
  ]);
  expect(await ok(owner.get(`${ticket.path}/purchases`))).toMatchObject({
    product: kept.product,
    purchases: [{ is_duplicate: true }, { is_duplicate: true }],
  });
  expect((await ok(t.client().get(`${path}/known-issues`))).known_issues).toEqual([
    { product: kept.product, notice: 'The hem clips.' },
  ]);
});

test("a notice does not overwrite a colleague's", async () => {
  const { owner, path, sell } = await store();
  const { product } = await sell('Sample Dress');
  const write = (notice: string) =>
    owner.patch(`${path}/products/${product.id}`, { notice, previous: { notice: '' } });
  await ok(write('First'));
  expect((await write('Second')).body).toMatchObject({ code: 'edit_clash', current: { notice: 'First' } });
});

test('only an owner or a co-owner sees revenue', async () => {
  const { brand, sell, list } = await store();
  await sell('Sample Dress');
  expect(await list(await makeMember(t, brand, 'co-owner'))).toMatchObject([{ revenue_l: 250 }]);
  expect(await list(await makeMember(t, brand, 'manager'))).toMatchObject([{ revenue_l: null }]);
});

test('insights give tickets per 100 sales, with a group as one, and count a typed product', async () => {
  const { brand, customer, owner, path, sell } = await store();
  const [red, blue] = [
    await sell('Sample Red'),
    await sell('Sample Blue'),
    await sell('Sample Blue'),
    await sell('Sample Hat'),
  ];
  await makeSale(brand, customer, { product_name: 'Sample Red', sold_at: '2020-01-01T00:00:00Z' });
  await ok(
    owner.post(`${path}/products/group`, {
      product_ids: [red.product.id, blue.product.id],
      group: 'Sample Dress',
    }),
  );
  await ok(
    customer.post(`${path}/customer-tickets`, {
      subject: 'Sample',
      description: 'Sample',
      product: 'sample red',
    }),
  );
  expect(await ok(owner.get(`${path}/insights/products`))).toEqual({
    by_product: [{ name: 'Sample Dress', is_group: true, sales: 3, tickets: 1, tickets_per_100_sales: 33.3 }],
    totals: { sales: 4, tickets: 1, tickets_per_100_sales: 25 },
  });
});

test('each count of tickets by product leads to just those tickets, in the list and its export', async () => {
  const { customer, owner, path, sell } = await store();
  const [red, blue] = [await sell('Sample Red'), await sell('Sample Blue'), await sell('Sample: Dress')];
  const product_ids = [red.product.id, blue.product.id];
  await ok(owner.post(`${path}/products/group`, { product_ids, group: 'Sample: Dress' }));
  const ids: number[] = [];
  for (const product of ['Sample Red', 'Sample Blue', 'Sample: Dress', undefined]) {
    const fields = { subject: `About ${product}`, description: 'Sample', product };
    ids.push((await ok(customer.post(`${path}/customer-tickets`, fields))).ticket.id);
  }
  const today = t.clock.now().toISOString().slice(0, 10);
  const behind = (about: string) =>
    `status=all&sort=id&counted=created&from=${today}&to=${today}&about=${about}`;
  for (const [about, expected] of [
    ['group:Sample: Dress', ids.slice(0, 2)],
    ['product:Sample: Dress', ids.slice(2, 3)],
    ['any', ids.slice(0, 3)],
    ['product:Sample Red', []],
  ] as const)
    expect(await ok(owner.get(`${path}/tickets?${behind(about)}`)), about).toMatchObject({
      total: expected.length,
      tickets: expected.map((id) => ({ id })),
    });
  const csv = (
    await owner.get(`${path}/tickets/export.csv?${behind('product:Sample: Dress')}`)
  ).raw.toString();
  expect(csv.match(/About Sample:? \w+/g)).toEqual(['About Sample: Dress']);
  await t.expectRefusal(400, () => owner.get(`${path}/tickets?${behind('Sample')}`));
});
