import { describe, expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, type TestBrand } from '#server/testing/factories.ts';
import { BILLING_ON, brandBalance, personalBalance, topUp, transfer } from '../wallet/testing/factories.ts';
import {
  addBrand,
  billingOf,
  billingPath,
  buy,
  daysAfter,
  goTo,
  makePaidBrand,
  makePlan,
  statusOf,
  TIER,
} from './testing/factories.ts';
import { grantVip, revokeVip } from './vip.ts';

// The clock starts at noon on 1 March 2027, so a trial ends on 15 March.
const t = useDesk({ env: BILLING_ON, perTest: true });

const noon = (day: string) => `${day}T12:00:00.000Z`;
const paidUntil = async (brand: TestBrand) => (await billingOf(brand)).brand.paid_until;
const extend = (brand: TestBrand, body: object = {}) =>
  brand.owner.post(`${billingPath(brand)}/extend`, { payment_period: '1_month', ...body });
const quote = (brand: TestBrand, tier: number) =>
  ok(brand.owner.get(`${billingPath(brand)}/quote?tier_id=${tier}`));
const renew = (brand: TestBrand, body: object = {}, as = brand.owner) =>
  as.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true, ...body });

test('anyone can see the plans, and the operator can edit them', async () => {
  const list = async (what: string) => (await ok(t.client().get(`/api/subscriptions/${what}`)))[what];
  expect(await list('plans')).toMatchObject([
    { name: 'Basic', price: 1, priceDisplay: 'L$1', maxBrands: 1, maxTickets: 100, cta: 'Start Free Trial' },
    { name: 'Pro', price: 2, maxBrands: 3, maxTickets: 500, popular: true },
    { name: 'Enterprise', price: 3, maxBrands: 10, maxTickets: 2000 },
  ]);
  expect((await list('tiers')).at(-1)).toMatchObject({
    name: 'VIP',
    monthly_price_l: 0,
    features: { vip_tier: true },
  });

  const brand = await makePaidBrand(t);
  await makePlan(t, { name: 'Basic', offered: false }, TIER.basic);
  await makePlan(t, { name: 'Studio', popular: true });
  await expect(makePlan(t, { monthly_price_l: 0 })).rejects.toMatchObject({ status: 400 });
  await expect(makePlan(t, {}, TIER.vip)).rejects.toMatchObject({ status: 400 });
  expect((await list('plans')).map(({ name, popular }: any) => [name, popular])).toEqual([
    ['Pro', false],
    ['Enterprise', false],
    ['Studio', true],
  ]);
  expect((await quote(brand, TIER.pro)).credit_l).toBe(1);
  await ok(extend(brand, { amount_l: 100 }));
  await ok(buy(brand.owner, brand, TIER.pro));
  await t.expectRefusal(409, () => buy(brand.owner, brand, TIER.basic));
});

test("subscribing is from the brand's balance unless told otherwise, and keeps the trial's days", async () => {
  const brand = await makeBrand(t);
  const { owner } = brand;
  await topUp(t, owner, 100);
  const subscribe = (body: object = {}) =>
    owner.post(`${billingPath(brand)}/subscribe`, { tier_id: TIER.pro, payment_period: '3_months', ...body });
  await t.expectRefusal(409, () => extend(brand));
  await t.expectRefusal(409, () => renew(brand));
  expect((await t.expectRefusal(409, subscribe)).error).toBe(
    'The brand balance is L$0, which is L$6 short of L$6.',
  );
  await ok(transfer(owner, brand, 10));
  expect(await t.expectRefusal(409, () => subscribe({ amount_l: 5 }))).toMatchObject({
    code: 'wrong_price',
    amount_l: 6,
  });
  for (const bad of [
    { amount_l: 0 },
    { amount_l: -6 },
    { amount_l: 6.5 },
    { payment_period: 'vip' },
    { payment_period: '2_days' },
    { balance_source: 'air' },
  ]) {
    await t.expectRefusal(400, () => subscribe(bad));
  }
  await t.expectRefusal(404, () => subscribe({ tier_id: 99 }));
  await t.expectRefusal(403, () => subscribe({ tier_id: TIER.vip, payment_period: 'vip' }));

  expect(await ok(subscribe({ amount_l: 6 }))).toMatchObject({
    brand: {
      subscription_status: 'active',
      paid_until: noon('2027-06-15'),
      balance_l: 4,
      is_vip: false,
      auto_renewal_enabled: false,
    },
    current_tier: { name: 'Pro' },
    days_remaining: 106,
    history: [{ tier_name: 'Pro', payment_period: '3_months', amount_paid_l: 6 }],
  });
  expect(await personalBalance(t, owner)).toBe(90);
});

test("extending is from the end, or from now once expired, by months that are clamped to the month's end", async () => {
  const brand = await makePaidBrand(t);
  await goTo(t, noon('2027-04-21'), brand.owner);
  await ok(extend(brand));
  expect(await paidUntil(brand)).toBe(noon('2027-05-15'));
  await goTo(t, noon('2027-08-31'), brand.owner);
  await ok(extend(brand, { payment_period: '6_months', amount_l: 6 }));
  expect(await paidUntil(brand)).toBe(noon('2028-02-29'));
  await ok(extend(brand, { payment_period: '1_year' }));
  expect([await paidUntil(brand), await personalBalance(t, brand.owner)]).toEqual([noon('2029-02-28'), 980]);
});

test('purchases at the same time each buy their own month, and a repeat buys none', async () => {
  const brand = await makePaidBrand(t, TIER.pro);
  const sister = await addBrand(brand.owner);
  const repeat = () =>
    brand.owner.post(
      `${billingPath(brand)}/extend`,
      { payment_period: '1_month' },
      { 'idempotency-key': 'one' },
    );
  await Promise.all(
    [extend(brand), extend(sister), extend(brand), extend(sister), repeat(), repeat()].map(ok),
  );
  expect([await paidUntil(sister), await personalBalance(t, brand.owner)]).toEqual([noon('2027-09-15'), 988]);
});

describe('changing plan', () => {
  test('turns what is left of the L$ paid into time at the new price, as the quote said', async () => {
    const brand = await makePaidBrand(t, TIER.basic, '1_year');
    expect(await quote(brand, TIER.pro)).toMatchObject({
      credit_l: 12,
      trial_days: 14,
      paid_until: noon('2027-10-01'),
    });
    await goTo(t, noon('2027-09-15'), brand.owner);
    const quoted = await quote(brand, TIER.enterprise);
    expect(quoted).toEqual({
      kind: 'change',
      amount_l: 3,
      credit_l: 6,
      credit_days: 61,
      trial_days: 0,
      paid_until: noon('2027-12-15'),
    });
    await ok(buy(brand.owner, brand, TIER.enterprise));
    expect([await paidUntil(brand), await personalBalance(t, brand.owner)]).toEqual([quoted.paid_until, 985]);
    await ok(buy(brand.owner, brand, TIER.basic));
    expect(await paidUntil(brand)).toBe(noon('2028-07-15'));
  });

  test('is refused when it would uncover a brand, reach too far, or be done by a co-owner to a shared plan', async () => {
    const brand = await makePaidBrand(t, TIER.pro);
    const partner = await makeMember(t, brand, 'co-owner');
    await topUp(t, partner, 100);
    await addBrand(brand.owner, 'Sample Annex');
    expect((await t.expectRefusal(409, () => buy(brand.owner, brand, TIER.basic))).error).toContain(
      'leave Sample Annex without',
    );
    await t.expectRefusal(403, () => buy(partner, brand, TIER.enterprise));
    await t.expectRefusal(403, () => renew(brand, {}, partner));
    await ok(buy(partner, brand, TIER.pro));
    expect(JSON.stringify(await billingOf(brand, partner))).not.toContain('Sample Annex');

    const dear = await makePlan(t, { monthly_price_l: 800_000, max_brands: 3 });
    await topUp(t, brand.owner, 9_600_000);
    await ok(buy(brand.owner, brand, dear.id, '1_year'));
    await t.expectRefusal(409, () => buy(brand.owner, brand, TIER.pro));
  });
});

describe('auto-renewal', () => {
  test('keeps its period through every purchase, until the settings name another', async () => {
    const brand = await makePaidBrand(t, TIER.pro);
    const partner = await makeMember(t, brand, 'co-owner');
    await topUp(t, partner, 100);
    await ok(buy(partner, brand, TIER.pro, '3_months'));
    expect((await billingOf(brand)).payment_period).toBe('1_month');
    await ok(renew(brand, { payment_period: '3_months' }));

    const sister = await addBrand(brand.owner);
    await ok(transfer(brand.owner, sister, 100));
    await ok(renew(brand, { paying_brand_id: sister.id }));
    await ok(extend({ ...brand, owner: partner }, { payment_period: '1_year' }));
    expect(await paidUntil(brand)).toBe(noon('2028-07-15'));
    await goTo(t, noon('2028-07-14'));
    await t.sweep();
    expect(await brandBalance(t, sister)).toBe(94);
  });

  test('asks nobody to extend while it is funded, and does once it is not', async () => {
    const brand = await makePaidBrand(t, TIER.pro);
    await ok(transfer(brand.owner, brand, 2));
    await ok(renew(brand, {}));
    const end = Date.parse(await paidUntil(brand));
    const daysBefore = async (days: number) => {
      await goTo(t, new Date(end - days * DAY).toISOString(), brand.owner);
      await t.sweep();
      const { will_renew } = await ok(brand.owner.get(`/api/trials/brand/${brand.id}/status`));
      return [will_renew, (await t.imsTo(brand.owner.uuid)).filter((im) => im.includes('Extend it')).length];
    };
    expect(await daysBefore(7)).toEqual([true, 0]);
    await ok(
      brand.owner.post('/api/wallet/transfer', { brand_id: brand.id, amount_l: 1, direction: 'to_personal' }),
    );
    expect(await daysBefore(5)).toEqual([false, 1]);
  });

  test("is opt-in, once a period, from the paying brand's balance, from a day before the end", async () => {
    const [brand, other] = [
      await makePaidBrand(t, TIER.pro, '3_months'),
      await makePaidBrand(t, TIER.pro, '3_months'),
    ];
    const sister = await addBrand(brand.owner);
    for (const each of [brand, sister, other]) await ok(transfer(each.owner, each, 20));
    await t.expectRefusal(400, () => renew(brand, { paying_brand_id: other.id }));
    await ok(renew(brand, { paying_brand_id: sister.id }));
    const balances = () => Promise.all([brand, sister, other].map((each) => brandBalance(t, each)));

    await goTo(t, '2027-06-14T11:59:59Z');
    await t.sweep();
    expect(await balances()).toEqual([20, 20, 20]);
    await goTo(t, noon('2027-06-14'), brand.owner);
    await Promise.all([t.sweep(), t.sweep(), t.sweep()]);
    expect(await balances()).toEqual([20, 14, 20]);
    expect((await billingOf(brand)).history[0]).toMatchObject({
      kind: 'renewal',
      paid_until: noon('2027-09-15'),
    });
  });

  test('says once that it is short, never uses the personal balance, and tries until grace ends', async () => {
    const [inTime, late] = [await makePaidBrand(t), await makePaidBrand(t)];
    for (const brand of [inTime, late]) await ok(renew(brand));
    for (const day of ['2027-04-14', '2027-04-16', '2027-04-21']) {
      await goTo(t, noon(day), inTime.owner);
      await t.sweep();
    }
    expect((await t.imsTo(inTime.owner.uuid)).filter((text) => text.includes('L$1 short'))).toHaveLength(1);
    await ok(transfer(inTime.owner, inTime, 1));
    await t.sweep();
    await goTo(t, noon('2027-04-22'), late.owner);
    await ok(transfer(late.owner, late, 1));
    await t.sweep();
    expect([await paidUntil(inTime), await paidUntil(late)]).toEqual([
      noon('2027-05-15'),
      noon('2027-04-15'),
    ]);
    expect([await personalBalance(t, late.owner), await brandBalance(t, late)]).toEqual([998, 1]);
  });
});

describe('VIP', () => {
  const operate = (operation: typeof grantVip, { id }: TestBrand) =>
    transact(t.desk, (tx) => operation(tx, id));

  test('never ends, costs nothing and is worth nothing', async () => {
    const brand = await makeBrand(t);
    await operate(grantVip, brand);
    await goTo(t, daysAfter(t.clock.now(), 900), brand.owner);
    await topUp(t, brand.owner, 10);
    await t.sweep();
    expect(await billingOf(brand)).toMatchObject({
      brand: { is_vip: true, subscription_status: 'active', paid_until: null },
      days_remaining: null,
    });
    await t.expectRefusal(409, () => extend(brand));
    expect(await quote(brand, TIER.basic)).toMatchObject({ credit_l: 0, amount_l: 1 });
    expect((await ok(buy(brand.owner, brand, TIER.basic))).is_vip).toBe(false);
  });

  test('when revoked gives back the plan that was paid for, and grace to the brands beyond it', async () => {
    const brand = await makePaidBrand(t, TIER.basic, '1_year');
    await operate(grantVip, brand);
    await operate(grantVip, brand);
    const sister = await addBrand(brand.owner);
    await operate(revokeVip, brand);
    expect(await billingOf(brand)).toMatchObject({
      tier_name: 'Basic',
      ends_at: noon('2028-03-15'),
      brand_count: 1,
    });
    expect((await statusOf(sister)).subscription_status).toBe('grace_period');

    await operate(grantVip, brand);
    await goTo(t, noon('2030-01-01'), brand.owner);
    await operate(revokeVip, brand);
    expect((await statusOf(brand)).grace_period_until).toBe(noon('2030-01-08'));
  });
});
