import { expect, test } from 'vitest';
import {
  billingOf,
  billingPath,
  buy,
  daysAfter,
  goTo,
  handOver,
  makePaidBrand,
  statusOf,
  TIER,
} from '#server/billing/subscriptions/testing/factories.ts';
import {
  BILLING_ON,
  brandBalance,
  personalBalance,
  topUp,
  transfer,
} from '#server/billing/wallet/testing/factories.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, makeOperator, type TestBrand } from '#server/testing/factories.ts';
import { unconfirmPlans } from './testing/factories.ts';

const t = useDesk({ perTest: true, env: BILLING_ON });

/** A brand that bought Basic at L$500 a month, and renews it from a full balance. Days count from its end. */
async function renewing(period = '1_month') {
  const operator = await makeOperator(t);
  const [basic] = (await ok(operator.get('/operator/plans'))).plans;
  const setPrice = (monthly_price_l: number) =>
    ok(operator.put(`/operator/plans/${basic.id}`, { ...basic, monthly_price_l }));
  const setTerms = async (terms: object) =>
    ok(
      operator.put('/operator/sales-terms', {
        ...(await ok(operator.get('/subscriptions/terms'))),
        ...terms,
      }),
    );
  await setPrice(500);
  await setTerms({ discount_3_months: 20 });
  const brand = await makeBrand(t);
  const partner = await makeMember(t, brand, 'co-owner');
  await topUp(t, brand.owner, 20_000);
  const { ends_at } = await ok(buy(brand.owner, brand, TIER.basic, period));
  await ok(transfer(brand.owner, brand, 10_000));
  const renew = (body = {}, as = brand.owner) =>
    ok(as.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true, ...body }));
  await renew();
  const onDay = (day: number) => goTo(t, daysAfter(ends_at, day), operator, brand.owner, partner);
  async function chargedOn(day: number) {
    await onDay(day);
    const before = await brandBalance(t, brand);
    await t.sweep();
    return before - (await brandBalance(t, brand));
  }
  const rises = async (who = brand.owner) =>
    (await t.imsTo(who.uuid)).filter((im) => im.includes('has risen'));
  return { brand, partner, setPrice, setTerms, renew, onDay, chargedOn, rises };
}

test.each<[string, [day: number, price: number][], number, number]>([
  ['a rise told 14 days before is charged', [[-15, 900]], 900, 1],
  ['one told a moment later is not', [[-14.99, 900]], 500, 1],
  ['a lower price counts at once', [[-2, 300]], 300, 0],
  [
    'each rise has its own notice',
    [
      [-20, 700],
      [-10, 900],
    ],
    700,
    2,
  ],
  [
    'a rise that is cut back keeps its notice',
    [
      [-20, 900],
      [-2, 700],
    ],
    700,
    1,
  ],
  [
    'going back up is a rise',
    [
      [-20, 300],
      [-10, 500],
    ],
    300,
    1,
  ],
])('%s', async (_, changes, charged, told) => {
  const { brand, setPrice, onDay, chargedOn, rises } = await renewing();
  for (const [day, price] of changes) {
    await onDay(day);
    await setPrice(price);
  }
  expect(await rises()).toHaveLength(told);
  expect((await billingOf(brand)).renewal_prices['1_month']).toBe(charged);
  expect(await chargedOn(-1)).toBe(charged);
  expect(await chargedOn(30)).toBe(changes.at(-1)![1]);
});

test('a smaller discount is a rise, and choosing another period does not cut a notice short', async () => {
  const { brand, setPrice, setTerms, renew, onDay, chargedOn, rises } = await renewing('3_months');
  expect((await billingOf(brand)).history).toMatchObject([{ amount_paid_l: 1200 }]);
  await onDay(-20);
  await setTerms({ discount_3_months: 0 });
  expect(await rises()).toEqual([
    expect.stringMatching(/from L\$1,200 to L\$1,500 for 3 months.* not charge that before \d+ \w+ 2027/),
  ]);
  await setPrice(900);
  await onDay(-5);
  await renew({ payment_period: '1_month' });
  expect((await rises()).at(-1)).toContain('from L$500 to L$900 for 1 month');
  expect(await chargedOn(-1)).toBe(500);
});

test('a new owner gets a notice of their own', async () => {
  const { brand, partner, setPrice, renew, onDay, chargedOn, rises } = await renewing();
  await onDay(-20);
  await setPrice(900);
  await onDay(-5);
  await handOver(t, brand, partner);
  await topUp(t, partner, 900);
  await ok(transfer(partner, brand, 900));
  await renew({}, partner);
  expect(await rises(partner)).toHaveLength(2);
  expect(await chargedOn(-1)).toBe(500);
});

test("a reminder names the price, even in the brand's own words", async () => {
  const { brand, setPrice, renew, onDay, chargedOn } = await renewing();
  const trial = await makeBrand(t);
  await onDay(-8);
  await setPrice(900);
  await ok(transfer(brand.owner, brand, 10_000, 'to_personal'));
  await chargedOn(-7);
  expect((await t.imsTo(brand.owner.uuid)).at(-1)).toContain('Auto-renewal needs L$500 for 1 month');
  expect((await t.imsTo(trial.owner.uuid)).at(-1)).toContain('Plans start at L$2 a month.');

  await renew({ auto_renewal_enabled: false });
  await t.db.insert(templates).values({
    brand_id: brand.id,
    template_type: 'subscription_5_days_left',
    im_template: '語'.repeat(400),
    notecard_template: '',
    created_at: t.clock.now(),
    updated_at: t.clock.now(),
  });
  await chargedOn(-5);
  expect((await t.imsTo(brand.owner.uuid)).at(-1)).toContain('It costs L$900 for 1 month.');
  const [latest] = (await ok(brand.owner.get(`/api/notifications?brand_id=${brand.id}`))).notifications;
  expect(latest.message).toMatch(/ends in 5 days. It costs L\$900 for 1 month.$/);
});

test('a new desk sells nothing until its plans are confirmed, and a trial that ran out meanwhile gets its grace', async () => {
  await unconfirmPlans(t);
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  await topUp(t, brand.owner, 72);
  await goTo(t, daysAfter(t.clock.now(), 60), operator, brand.owner);
  const toDo = async (who = brand.owner) => (await ok(who.get('/api/notices'))).to_do;
  expect((await t.expectRefusal(409, () => buy(brand.owner, brand, TIER.enterprise, '1_year'))).code).toBe(
    'not_selling',
  );
  expect((await ok(t.client().get('/subscriptions/plans'))).plans).toEqual([]);
  expect([await toDo(operator), await toDo()]).toEqual([['confirm_plans'], []]);

  await ok(operator.post('/operator/plans/confirm'));
  await t.expectRefusal(409, () => operator.post('/operator/plans/confirm'));
  expect([await toDo(operator), (await statusOf(brand)).trial_status]).toEqual([[], 'grace_period']);
  await ok(buy(brand.owner, brand, TIER.basic));
  expect(await operator.deeds()).toEqual([
    'Confirmed the plans: Basic at L$1, Pro at L$2, Enterprise at L$3',
  ]);
});

test('new terms hold for new trials, and a discounted period is worth only what it cost', async () => {
  const [operator, earlier] = [await makeOperator(t), await makeBrand(t)];
  const terms = await ok(t.client().get('/subscriptions/terms'));
  const save = (edit: object) => operator.put('/operator/sales-terms', { ...terms, ...edit });
  for (const wrong of [{ trial_days: 0 }, { discount_1_year: 91 }, { pay_buttons: [] }, { pay_buttons: [0] }])
    await t.expectRefusal(400, () => save(wrong));
  await ok(save({ trial_days: 30, trial_tickets: 40, discount_1_year: 50 }));
  await t.expectRefusal(409, () => save({ trial_days: 7, previous: { trial_days: 14 } }));
  expect(await operator.deeds()).toEqual([expect.stringContaining('a trial of 30 days and 40 tickets')]);

  const trialOf = async (brand: TestBrand) => [
    (await statusOf(brand)).days_remaining,
    (await ok(brand.owner.get(`/api/trials/brand/${brand.id}/limitations`))).limitations.maxTickets,
  ];
  expect([await trialOf(earlier), await trialOf(await makeBrand(t))]).toEqual([
    [14, 5],
    [30, 40],
  ]);
  const brand = await makePaidBrand(t, TIER.pro, '1_year');
  expect(await personalBalance(t, brand.owner)).toBe(988);
  expect((await ok(brand.owner.get(`${billingPath(brand)}/quote?tier_id=${TIER.basic}`))).credit_l).toBe(12);
});
