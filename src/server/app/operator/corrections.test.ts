import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { purchases } from '#server/billing/subscriptions/schema.ts';
import {
  addBrand,
  billingOf,
  billingPath,
  buy,
  daysAfter,
  deleteAsOwner,
  goTo,
  makePaidBrand,
  statusOf,
  TIER,
} from '#server/billing/subscriptions/testing/factories.ts';
import { auditLedger } from '#server/billing/wallet/audit.ts';
import {
  BILLING_ON,
  brandBalance,
  personalBalance,
  topUp,
  transfer,
} from '#server/billing/wallet/testing/factories.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, makeOperator, type TestBrand } from '#server/testing/factories.ts';
import { reversalPaths } from './testing/factories.ts';

const t = useDesk({ perTest: true, env: BILLING_ON });

const reason = 'Sample reason';
const lastIm = async ({ uuid }: { uuid: string }) => (await t.imsTo(uuid)).at(-1);

async function standing(brand: TestBrand) {
  const { tier_name, ends_at, subscription_status } = await billingOf(brand);
  return { tier_name, ends_at, subscription_status, personal_l: await personalBalance(t, brand.owner) };
}

test('purchases are reversed latest first, each once, back to the trial', async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  await topUp(t, brand.owner, 100);
  const states = [];
  for (const [tier, period] of [
    [TIER.basic, '1_year'],
    [TIER.basic, '3_months'],
    [TIER.enterprise, '1_year'],
  ] as const) {
    states.push(await standing(brand));
    await ok(buy(brand.owner, brand, tier, period));
  }
  const sister = await addBrand(brand.owner);
  await ok(brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
  const paths = await reversalPaths(t, brand);
  expect((await t.expectRefusal(409, () => operator.post(paths[0]!, { reason }))).code).toBe('not_latest');
  await t.expectRefusal(400, () => operator.post(paths[2]!, { reason: ' ' }));
  await t.expectRefusal(404, () => operator.post('/operator/payments/1/reversal', { reason }));

  for (const path of paths.toReversed()) {
    const answers = await Promise.all([operator.post(path, { reason }), operator.post(path, { reason })]);
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409]);
    expect(await standing(brand)).toEqual(states.pop());
  }
  expect(await t.imsTo(brand.owner.uuid)).toContainEqual(
    expect.stringMatching(
      /reversed the purchase of 1 year of Enterprise, and L\$36.*now off. The reason: Sample reason/,
    ),
  );
  expect(await billingOf(brand)).toMatchObject({
    brand: { auto_renewal_enabled: false },
    history: Array(3).fill({ is_reversed: true }),
  });
  expect((await statusOf(sister)).trial_status).toBe('grace_period');
  expect((await operator.deeds())[0]).toBe(
    `Reversed 1 year of Basic for ${brand.name} (#${brand.id}), and gave back L$12: ${reason}`,
  );
  expect(await auditLedger(t.desk)).toEqual([]);
});

test.each(['now', 'under the release'])(
  'a purchase made %s leaves granted days and a grace when it is reversed',
  async (made) => {
    const [operator, brand] = [await makeOperator(t), await makePaidBrand(t, TIER.basic, '1_year')];
    const first = await standing(brand);
    await ok(buy(brand.owner, brand, TIER.basic, '1_year'));
    if (made !== 'now') await t.db.update(purchases).set({ replaced: null });
    await ok(operator.post(`/operator/brands/${brand.id}/days`, { days: 3, reason }));
    const [older, newer] = await reversalPaths(t, brand);
    await ok(operator.post(newer!, { reason }));
    expect(await standing(brand)).toEqual({ ...first, ends_at: daysAfter(first.ends_at, 3).toISOString() });

    await goTo(t, daysAfter(t.clock.now(), 200), operator, brand.owner);
    await ok(operator.post(older!, { reason }));
    expect(await standing(brand)).toMatchObject({
      ends_at: daysAfter(t.clock.now(), 3).toISOString(),
      personal_l: 1000,
    });
    expect((await ok(brand.owner.get(`${billingPath(brand)}/quote?tier_id=${TIER.pro}`))).credit_l).toBe(0);
  },
);

test('the L$ go back to whoever paid, who is told, or to the owner of a brand that is gone', async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  const partner = await makeMember(t, brand, 'co-owner');
  await topUp(t, partner, 10);
  await ok(transfer(partner, brand, 4));
  await ok(buy(brand.owner, brand, TIER.basic, '3_months', { balance_source: 'brand' }));
  await ok(buy(partner, brand, TIER.basic, '6_months'));
  await deleteAsOwner(t, brand);
  for (const path of (await reversalPaths(t, brand)).toReversed()) await ok(operator.post(path, { reason }));
  expect([
    await personalBalance(t, partner),
    await personalBalance(t, brand.owner),
    await brandBalance(t, brand),
  ]).toEqual([6, 4, 0]);
  expect(await lastIm(partner)).toContain('L$6 went to your personal balance');
  expect(await lastIm(brand.owner)).toContain('L$3 went to your personal balance');
});

test('granted days start today once a plan has lapsed, and checkout says when they would be given up', async () => {
  const [operator, brand] = [await makeOperator(t), await makePaidBrand(t)];
  const grant = (days: number, headers = {}) =>
    operator.post(`/operator/brands/${brand.id}/days`, { days, reason }, headers);
  await goTo(t, daysAfter(t.clock.now(), 100), operator, brand.owner);
  await t.expectRefusal(400, () => grant(0));
  for (let i = 0; i < 2; i++) await ok(grant(10, { 'idempotency-key': 'one' }));
  expect(await statusOf(brand)).toMatchObject({ trial_status: 'active', days_remaining: 10 });
  expect(await lastIm(brand.owner)).toMatch(/gave you 10 free days, until .* The reason: Sample reason/);
  expect((await ok(brand.owner.get(`${billingPath(brand)}/quote?tier_id=${TIER.pro}`))).trial_days).toBe(10);
  expect(await operator.deeds()).toEqual([`Granted 10 days to ${brand.name} (#${brand.id}): ${reason}`]);
  await ok(operator.put('/operator/vip', { brand_id: brand.id, vip: true }));
  await t.expectRefusal(409, () => grant(1));
});

test('a repayment cannot overdraw, and its holder is told of it as of an adjustment, account or not', async () => {
  const [operator, brand] = [await makeOperator(t), await makePaidBrand(t)];
  const payer = { uuid: randomUUID() };
  await topUp(t, payer, 500);
  await ok(transfer(brand.owner, brand, 100));
  const repay = (holder: string, amount_l: number) =>
    operator.post('/operator/repayments', { holder, amount_l, reason });
  await t.expectRefusal(409, () => repay(payer.uuid, 501));
  await ok(repay(payer.uuid, 500));
  expect(await lastIm(payer)).toBe(
    `Rezdesk: The operator recorded a repayment of L$500 in-world, and took that from your personal balance. The reason: ${reason}`,
  );
  await ok(repay(`#${brand.id}`, 40));
  expect(await lastIm(brand.owner)).toContain('L$40 in-world, and took that from the brand balance');
  await ok(operator.post('/operator/adjustments', { holder: brand.owner.name, change_l: -9, reason }));
  expect(await lastIm(brand.owner)).toContain('lowered your personal balance by L$9');
  expect([await personalBalance(t, payer), await brandBalance(t, brand)]).toEqual([0, 60]);
  expect((await operator.deeds())[1]).toBe(
    `Recorded a repayment of L$40 to ${brand.name} (#${brand.id}): ${reason}`,
  );
});
