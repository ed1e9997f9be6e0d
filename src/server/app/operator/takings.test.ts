import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERIOD_MONTHS, PERIODS } from '#contracts/billing/terms.ts';
import {
  billingOf,
  billingPath,
  buy,
  daysAfter,
  goTo,
  makePaidBrand,
  makePlan,
  TIER,
} from '#server/billing/subscriptions/testing/factories.ts';
import { auditLedger } from '#server/billing/wallet/audit.ts';
import { BILLING_ON, topUp, transfer } from '#server/billing/wallet/testing/factories.ts';
import { creditPayment } from '#server/billing/wallet/top-up.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeOperator } from '#server/testing/factories.ts';
import { reversalPaths } from './testing/factories.ts';

const t = useDesk({ perTest: true, env: BILLING_ON });

const reason = 'Sample';

test('after random payments, purchases and reversals, the overview equals the ledger and books kept apart', async () => {
  const operator = await makeOperator(t);
  const prices = [];
  for (const monthly_price_l of [70, 333]) prices.push(await makePlan(t, { monthly_price_l }));
  const merchants = [];
  for (let i = 0; i < 3; i++)
    merchants.push({ brand: await makeBrand(t), held: 0, bought: [] as { path: string; amount: number }[] });
  const books = { top_ups_l: 0, sales_l: 0, reversals_l: 0, repayments_l: 0, adjustments_l: 0 };
  const days = new Map<string, { top_ups_l: number; sales_l: number }>();
  function book(figure: 'top_ups_l' | 'sales_l', amount: number) {
    const date = t.clock.now().toISOString().slice(0, 10);
    const day = days.get(date) ?? { top_ups_l: 0, sales_l: 0 };
    days.set(date, { ...day, [figure]: day[figure] + amount });
    books[figure] += amount;
  }

  const step = fc.record({
    act: fc.constantFrom('pay', 'pay', 'buy', 'buy', 'buy', 'reverse', 'repay', 'adjust'),
    merchant: fc.constantFrom(...merchants),
    amount: fc.integer({ min: 1, max: 1500 }),
    plan: fc.constantFrom(...prices),
    period: fc.constantFrom(...PERIODS),
  });
  for (const { act, merchant, amount, plan, period } of fc.sample(fc.noBias(step), {
    seed: 7,
    numRuns: 80,
  })) {
    const { brand } = merchant;
    t.clock.jump(amount * 5000);
    if (act === 'pay') {
      await topUp(t, brand.owner, amount);
      merchant.held += amount;
      book('top_ups_l', amount);
    } else if (act === 'buy') {
      const price = plan.monthly_price_l * PERIOD_MONTHS[period];
      expect((await buy(brand.owner, brand, plan.id, period)).status).toBe(price > merchant.held ? 409 : 200);
      if (price > merchant.held) continue;
      merchant.held -= price;
      merchant.bought.push({ path: (await reversalPaths(t, brand)).at(-1)!, amount: price });
      book('sales_l', price);
    } else if (act === 'reverse') {
      const last = merchant.bought.pop();
      if (!last) continue;
      await ok(operator.post(last.path, { reason }));
      merchant.held += last.amount;
      books.reversals_l += last.amount;
      book('sales_l', -last.amount);
    } else if (act === 'adjust') {
      await ok(operator.post('/operator/adjustments', { holder: `#${brand.id}`, change_l: amount, reason }));
      await ok(transfer(brand.owner, brand, amount, 'to_personal'));
      merchant.held += amount;
      books.adjustments_l += amount;
    } else if (amount <= merchant.held) {
      await ok(operator.post('/operator/repayments', { holder: brand.owner.uuid, amount_l: amount, reason }));
      merchant.held -= amount;
      books.repayments_l += amount;
    }
  }

  const overview = await ok(operator.get('/api/operator/overview'));
  const balances_l = merchants.reduce((sum, { held }) => sum + held, 0);
  expect(Math.min(...Object.values(books), days.size - 1)).toBeGreaterThan(0);
  expect(overview).toMatchObject({
    ...books,
    balances_l,
    trials: { started: 3, converted: merchants.filter(({ bought }) => bought.length > 0).length },
  });
  expect(overview.by_day).toHaveLength(30);
  for (const { date, ...figures } of overview.by_day)
    expect(figures, date).toEqual(days.get(date) ?? { top_ups_l: 0, sales_l: 0 });
  expect((await t.engine.query('select sum(balance_l)::int as sum from wallets')).rows).toEqual([
    { sum: balances_l },
  ]);
  expect(await auditLedger(t.desk)).toEqual([]);
  for (const { brand, held, bought } of merchants) {
    const { money } = await ok(operator.get(`/operator/merchants/${brand.owner.id}`));
    expect(money).toMatchObject({
      balance_l: held,
      sales_l: bought.reduce((sum, { amount }) => sum + amount, 0),
    });
  }
});

test('the overview lists what is about to end, and whether it will renew', async () => {
  const [operator, paid, later] = [
    await makeOperator(t),
    await makePaidBrand(t, TIER.pro),
    await makePaidBrand(t, TIER.pro, '1_year'),
  ];
  await ok(paid.owner.put(`${billingPath(paid)}/settings`, { auto_renewal_enabled: true }));
  await goTo(t, daysAfter((await billingOf(paid)).ends_at, -3), operator, later.owner);
  const trial = await makeBrand(t);
  expect(await ok(operator.get('/operator/overview'))).toMatchObject({
    paying: 2,
    trials: { started: 3, running: 1, converted: 2 },
    ending_count: 2,
    ending: [
      { brand_id: paid.id, owner_name: paid.owner.name, plan_name: 'Pro', price_l: 2, renewal: 'short' },
      { brand_id: trial.id, plan_name: null, price_l: null, renewal: 'off' },
    ],
  });
});

test('payments are found by brand and by avatar, and export whole and safe for spreadsheets', async () => {
  const [operator, other] = [await makeOperator(t), await makePaidBrand(t)];
  const brand = await makeBrand(t, '=SUM(1) 100% Wool');
  await topUp(t, brand.owner, 1234);
  await ok(buy(brand.owner, brand, TIER.pro));
  await ok(brand.owner.put(`${brand.path}/profile`, { name: '=Sample Knitwear' }));
  const kinds = async (query: Record<string, string>) =>
    (await ok(operator.get(`/operator/payments?${new URLSearchParams(query).toString()}`))).payments.map(
      ({ kind }: any) => kind,
    );
  for (const search of ['100% wool', 'knitWEAR', `#${brand.id}`])
    expect(await kinds({ search }), search).toEqual(['subscription']);
  for (const search of [brand.owner.name, brand.owner.name.toLowerCase().replace(' ', '.'), brand.owner.uuid])
    expect(await kinds({ search }), search).toEqual(['subscription', 'topup']);
  expect(await kinds({ search: 'L$1,234' })).toEqual(['topup']);
  expect(await kinds({ merchant_id: String(other.owner.id), kind: 'topup' })).toEqual(['topup']);
  const today = t.clock.now().toISOString().slice(0, 10);
  expect([
    await kinds({ search: '_' }),
    await kinds({ to: '2020-01-01' }),
    (await kinds({ from: today, to: today })).length,
  ]).toEqual([[], [], 4]);
  expect((await ok(operator.get(`/operator/brands?merchant_id=${brand.owner.id}`))).brands).toMatchObject([
    { id: brand.id },
  ]);
  await t.expectRefusal(404, () => operator.get('/operator/merchants/999'));

  await transact(t.desk, async (tx) => {
    for (let i = 0; i < 100; i++)
      await creditPayment(tx, { id: crypto.randomUUID(), payer: other.owner.uuid, amount_l: 1 });
  });
  expect(await ok(operator.get('/operator/payments?page=9'))).toEqual({ payments: [], total: 104, pages: 5 });
  const rows: any[] = parse((await operator.get('/api/operator/payments.csv')).raw, {
    bom: true,
    columns: true,
  });
  expect(rows.map(({ id }) => Number(id))).toEqual(Array.from({ length: 104 }, (_, at) => 104 - at));
  expect(rows[100]).toMatchObject({
    brand_name: "'=Sample Knitwear",
    avatar_name: brand.owner.name,
    personal_change_l: '-2',
  });
  expect(await operator.deeds()).toEqual(['Exported payments as CSV']);
});
