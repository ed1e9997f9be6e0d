import { expect, test } from 'vitest';
import {
  addBrand,
  billingPath,
  daysAfter,
  deleteAsOwner,
  goTo,
  makePaidBrand,
  statusOf,
  TIER,
} from '#server/billing/subscriptions/testing/factories.ts';
import { BILLING_ON, brandBalance, topUp, transfer } from '#server/billing/wallet/testing/factories.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeMember,
  makeOperator,
  type TestBrand,
} from '#server/testing/factories.ts';

const t = useDesk({ perTest: true, env: BILLING_ON });
const reason = 'Adverts';
const suspensionOf = ({ id }: TestBrand) => `/operator/brands/${id}/suspension`;

test('the owner of a suspended brand cannot start another, even after deleting it', async () => {
  const [operator, brand] = [await makeOperator(t), await makePaidBrand(t)];
  await ok(operator.put(suspensionOf(brand), { reason }));
  await deleteAsOwner(t, brand);
  await t.expectRefusal(403, () => brand.owner.post('/api/brands', { name: 'Sample Again' }));
  expect(await ok(brand.owner.get('/api/trials/user/can-create'))).toMatchObject({
    canCreate: false,
    reason: expect.stringContaining('is suspended'),
  });
  await ok(operator.delete(suspensionOf(brand)));
  await addBrand(brand.owner);
});

test('a new brand in the place of a deleted one gets no new allowance of strangers', async () => {
  const [operator, first] = [await makeOperator(t), await makePaidBrand(t)];
  async function reached(brand: TestBrand) {
    await ok(operator.put(`/operator/brands/${brand.id}/stranger-limit`, { limit: 1 }));
    const { uuid } = await makeAvatar(t);
    const ticket = { customer_uuid: uuid, subject: 'Sample', description: 'Sample' };
    await ok(brand.owner.post(`${brand.path}/tickets`, ticket));
    return (await t.imsTo(uuid)).length;
  }
  expect(await reached(first)).toBe(1);
  await deleteAsOwner(t, first);
  const second = await addBrand(first.owner);
  expect([await reached(second), await reached(await makeBrand(t))]).toEqual([0, 1]);
  await goTo(t, daysAfter(t.clock.now(), 1), operator, first.owner);
  expect(await reached(second)).toBe(1);
});

test('a suspended brand is not purged for lapsing, and is warned afresh once it is lifted', async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  async function stageAfter(...waits: number[]) {
    for (const days of waits) {
      await goTo(t, daysAfter(t.clock.now(), days), operator, brand.owner);
      await t.sweep();
    }
    return (await statusOf(brand)).trial_status;
  }
  await ok(operator.put(suspensionOf(brand), { reason }));
  expect(await stageAfter(400, 25, 10)).toBe('soft_deleted');
  await ok(operator.delete(suspensionOf(brand)));
  expect(await stageAfter(0, 25)).toBe('soft_deleted');
  expect(await stageAfter(10)).toBe('hard_deleted');
});

test('a banned owner is charged for no renewal, and a banned member hears of no ticket', async () => {
  const [operator, brand, shop] = [await makeOperator(t), await makePaidBrand(t), await makeBrand(t)];
  const member = await makeMember(t, shop, 'manager');
  await ok(transfer(brand.owner, brand, 100));
  await ok(brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
  const { trial_ends_at } = await statusOf(brand);
  for (const { name } of [brand.owner, member])
    await ok(operator.post('/operator/bans', { avatar: name, reason }));

  await makeTicket(t, shop);
  expect([await t.imsTo(shop.owner.uuid), await t.imsTo(member.uuid)]).toMatchObject([{ length: 1 }, []]);
  await goTo(t, trial_ends_at);
  await t.sweep();
  expect(await brandBalance(t, brand)).toBe(100);
});

test("a ban also suspends the owner's deleted brand, which could be restored", async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  await deleteAsOwner(t, brand);
  await ok(operator.post('/operator/bans', { avatar: brand.owner.name, reason }));
  await ok(operator.post('/operator/restore', { brand_id: brand.id }));
  await t.expectRefusal(404, () => t.client().get(`${brand.path}/landing-page`));
});

test('a plan neither renews nor asks for payment while all its brands are suspended', async () => {
  const [operator, brand] = [await makeOperator(t), await makePaidBrand(t, TIER.pro)];
  const sister = await addBrand(brand.owner);
  await topUp(t, brand.owner, 100_000);
  await ok(transfer(brand.owner, brand, 100_000));
  await ok(brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
  for (const each of [brand, sister]) await ok(operator.put(suspensionOf(each), { reason }));

  await goTo(t, (await statusOf(brand)).trial_ends_at, operator, brand.owner);
  await t.sweep();
  expect([await brandBalance(t, brand), (await statusOf(brand)).will_renew]).toEqual([100_000, false]);
  expect(await t.imsTo(brand.owner.uuid)).toEqual([]);
  await ok(operator.delete(suspensionOf(sister)));
  await t.sweep();
  expect(await brandBalance(t, brand)).toBeLessThan(100_000);
});
