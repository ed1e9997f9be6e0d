import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PERIODS } from '#contracts/billing/terms.ts';
import { DAY } from '#contracts/platform/time.ts';
import { members } from '#server/brands/brand/schema.ts';
import type { Answer } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser, type TestBrand, type TestUser } from '#server/testing/factories.ts';
import { selectSubscriptions } from '../subscriptions/queries.ts';
import { sweepSubscriptions } from '../subscriptions/sweep.ts';
import {
  billingPath,
  buy,
  daysAfter,
  deleteAsOwner,
  goTo,
  handOver,
  statusOf,
  TIER,
} from '../subscriptions/testing/factories.ts';
import { auditLedger } from './audit.ts';
import { BILLING_ON, topUp, transfer } from './testing/factories.ts';

const t = useDesk({ env: BILLING_ON });

const ACTS = [
  'topUp',
  'create',
  'payIn',
  'withdraw',
  'buy',
  'buy',
  'buy',
  'renew',
  'wait',
  'wait',
  'handOver',
  'delete',
] as const;
const step = fc.record({
  act: fc.constantFrom(...ACTS),
  who: fc.nat(1),
  which: fc.nat(5),
  amount: fc.integer({ min: 1, max: 40 }),
  tier: fc.constantFrom(TIER.basic, TIER.pro, TIER.enterprise),
  period: fc.constantFrom('1_month', ...PERIODS),
  source: fc.constantFrom('personal', 'brand'),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const total = async (query: string) => Number(((await t.engine.query(query)).rows[0] as any).total);

/** Two people, each in every brand of the other's, who try things that may well be refused. */
async function play(steps: Step[], seen: Set<string>) {
  const people = [await makeUser(t), await makeUser(t)];
  const otherThan = (person: TestUser) => people.find((each) => each !== person)!;
  const brands: TestBrand[] = [];
  let paidIn = 0;

  async function attempt(act: string, call: Promise<Answer>) {
    const { status, body } = await call;
    expect(status, JSON.stringify(body)).toBeLessThan(500);
    if (status < 300) seen.add(act);
    return status < 300 && body;
  }

  async function run({ act, who, which, amount, tier, period, source }: Step) {
    const person = people[who]!;
    const index = which % brands.length;
    const brand = brands[index];
    if (act === 'topUp') {
      await topUp(t, person, amount);
      paidIn += amount;
    } else if (act === 'create' || !brand) {
      const created = await attempt('create', person.post('/api/brands', { name: 'Sample Brand' }));
      if (!created) return;
      const { id, name } = created.brand;
      await t.db
        .insert(members)
        .values({ brand_id: id, user_id: otherThan(person).id, role: 'co-owner', joined_at: t.clock.now() });
      brands.push({ id, name, owner: person, path: `/api/brands/${id}` });
    } else if (act === 'payIn' || act === 'withdraw') {
      await attempt(
        act,
        transfer(person, brand, Math.ceil(amount / 4), act === 'payIn' ? 'to_brand' : 'to_personal'),
      );
    } else if (act === 'buy') {
      await attempt(act, buy(person, brand, tier, period, { balance_source: source }));
    } else if (act === 'renew') {
      await attempt('payIn', transfer(person, brand, 6));
      await attempt(act, brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
    } else if (act === 'wait') {
      const { trial_ends_at, days_remaining } = await statusOf(brand);
      const toTheEnd = days_remaining > 0 && source === 'brand';
      await goTo(t, toTheEnd ? trial_ends_at : daysAfter(t.clock.now(), amount), ...people);
      await sweepSubscriptions(t.desk);
    } else {
      // An hour's codes are limited, and a hidden brand cannot change hands.
      await goTo(t, daysAfter(t.clock.now(), 0.05), ...people);
      if (act === 'delete') await deleteAsOwner(t, brands.splice(index, 1)[0]!);
      else if ((await statusOf(brand)).trial_status.endsWith('deleted')) return;
      else brands[index] = await handOver(t, brand, otherThan(brand.owner));
      seen.add(act);
    }
  }

  const held = () =>
    total(
      `select coalesce(sum(balance_l), 0) + (select coalesce(sum(amount_paid_l), 0) from purchases) as total from wallets`,
    );
  const heldBefore = await held();
  for (const who of [0, 1]) await run({ ...steps[0]!, act: 'topUp', who, amount: 60 });
  for (const each of steps) {
    await run(each);
    expect(await auditLedger(t.desk)).toEqual([]);
    expect(await total('select coalesce(sum(change_l), 0) as total from ledger_postings')).toBe(0);
    expect(await total('select count(*) as total from wallets where balance_l < 0')).toBe(0);
    expect((await held()) - heldBefore).toBe(paidIn);
    await expectNoTimeGained();
  }
  const stranded = `select count(*) as total from wallets join brands on account = 'brand:' || id
    where balance_l > 0 and coalesce(deleted_at, purged_at) is not null`;
  expect(await total(stranded)).toBe(0);
}

/** No plan reaches further than all the L$ ever paid for it would buy at its price, after a whole trial. */
async function expectNoTimeGained() {
  const { rows } = await t.engine.query(`select subscription_id as id, sum(amount_paid_l)::int as paid,
    (extract(epoch from max(created_at)) * 1000)::float8 as last
    from purchases group by 1`);
  for (const { subscription, plan } of await selectSubscriptions(t.desk, undefined)) {
    const { paid, last } = (rows as any[]).find(({ id }) => id === subscription.id) ?? {};
    if (!plan) continue;
    expect((subscription.ends_at.getTime() - last) / DAY).toBeLessThanOrEqual(
      14 + (31 * paid) / plan.monthly_price_l,
    );
  }
}

test('whatever people do, the ledger sums to zero, no wallet is negative, and every L$ paid in is held or spent', async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), (steps) => play(steps, seen)),
    { numRuns: 8 },
  );
  const { rows } = await t.engine.query('select distinct kind from purchases order by 1');
  expect(rows.map((row: any) => row.kind)).toEqual(['change', 'extend', 'renewal', 'subscribe']);
  expect([...seen].sort()).toEqual(['buy', 'create', 'delete', 'handOver', 'payIn', 'renew', 'withdraw']);
});
