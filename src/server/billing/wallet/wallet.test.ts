import { describe, expect, test } from 'vitest';
import { MAX_AMOUNT_L } from '#contracts/billing/terms.ts';
import { ensureUser } from '#server/identity/auth/users.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeCustomer,
  makeMember,
  makeUser,
  signIn,
} from '#server/testing/factories.ts';
import { buy, TIER } from '../subscriptions/testing/factories.ts';
import { adjustBalance, type Adjustment } from './adjust-balance.ts';
import { auditLedger } from './audit.ts';
import { BILLING_ON, brandBalance, personalBalance, topUp, transfer } from './testing/factories.ts';
import { creditPayment } from './top-up.ts';

const t = useDesk({ env: BILLING_ON });

async function funded(amount = 100, name?: string) {
  const brand = await makeBrand(t, name);
  await topUp(t, brand.owner, amount);
  const balances = async () => [await personalBalance(t, brand.owner), await brandBalance(t, brand)];
  return { brand, owner: brand.owner, balances };
}

describe('a transfer', () => {
  test('moves L$ to the brand and back', async () => {
    const { brand, owner } = await funded();
    expect(await ok(transfer(owner, brand, 100))).toMatchObject({
      personal_balance_l: 0,
      brand_balance_l: 100,
    });
    await ok(transfer(owner, brand, 30, 'to_personal'));
    expect(await ok(owner.get('/api/wallet/balance'))).toEqual({
      balance_l: 30,
      personal_balance_l: 30,
      brands: [{ id: brand.id, name: brand.name, balance_l: 70 }],
    });
  });

  test('of a bad amount, or of more than there is, moves nothing', async () => {
    const { brand, owner } = await funded();
    for (const amount of [0, -1, 0.5, '10', null, undefined, MAX_AMOUNT_L + 1, 1e21]) {
      expect((await t.expectRefusal(400, () => transfer(owner, brand, amount))).error).toContain(
        'valid amount',
      );
    }
    await t.expectRefusal(400, () => transfer(owner, brand, 1, 'sideways'));
    expect(await t.expectRefusal(409, () => transfer(owner, brand, 130))).toMatchObject({
      error: 'The personal balance is L$100, which is L$30 short of L$130.',
      shortfall_l: 30,
    });
    await t.expectRefusal(409, () => transfer(owner, brand, 1, 'to_personal'));
  });

  test('in is for co-owners too, out is for the owner, and only the owner is shown the balance', async () => {
    const { brand, owner } = await funded();
    const [partner, manager, stranger] = [
      await makeMember(t, brand, 'co-owner'),
      await makeMember(t, brand, 'manager'),
      await makeUser(t),
    ];
    for (const user of [partner, manager, stranger]) await topUp(t, user, 10);
    await ok(transfer(partner, brand, 10));
    await t.expectRefusal(403, () => transfer(partner, brand, 10, 'to_personal'));
    await t.expectRefusal(403, () => transfer(manager, brand, 10));
    await t.expectRefusal(404, () => transfer(stranger, brand, 10));
    const customer = await makeCustomer(t, brand, { avatar: owner });
    await t.expectRefusal(401, () => transfer(customer, brand, 10));

    for (const [user, shown] of [
      [owner, 10],
      [partner, undefined],
      [manager, undefined],
    ] as const) {
      expect((await ok(user.get('/api/brands'))).brands[0].balance_l).toBe(shown);
      expect((await ok(user.get(brand.path))).brand.balance_l).toBe(shown);
      expect((await ok(user.get('/api/account'))).account.brands[0].balance_l).toBe(shown);
    }
  });

  test('that is sent several times under one key happens once', async () => {
    const { brand, owner, balances } = await funded(300);
    const send = (amount = 100) => transfer(owner, brand, amount, 'to_brand', { 'idempotency-key': 'one' });
    await Promise.all([ok(send()), ok(send()), ok(send())]);
    await t.expectRefusal(409, () => send(50));
    expect(await balances()).toEqual([200, 100]);
  });
});

describe('at the same time', () => {
  const successes = async (calls: Promise<{ status: number }>[]) => {
    const statuses = (await Promise.all(calls)).map(({ status }) => status);
    expect(statuses.filter((status) => status !== 200 && status !== 409)).toEqual([]);
    return statuses.filter((status) => status === 200).length;
  };

  test('50 transfers of L$10 from a L$100 wallet succeed exactly ten times', async () => {
    const { brand, owner, balances } = await funded();
    expect(await successes(Array.from({ length: 50 }, () => transfer(owner, brand, 10)))).toBe(10);
    expect(await balances()).toEqual([0, 100]);
    expect(await auditLedger(t.desk)).toEqual([]);
  });

  test('so do transfers to different brands, which share no lock of their own', async () => {
    const payer = await makeUser(t);
    await topUp(t, payer, 100);
    const brands = [];
    for (let i = 0; i < 5; i++) {
      const brand = await makeBrand(t);
      await t.engine.query(`insert into members values ($1, $2, 'co-owner', now())`, [brand.id, payer.id]);
      brands.push(...Array.from({ length: 10 }, () => brand));
    }
    expect(await successes(brands.map((brand) => transfer(payer, brand, 10)))).toBe(10);
    expect(await auditLedger(t.desk)).toEqual([]);
  });

  test('one payment that is reported ten times is credited once', async () => {
    const { uuid } = await makeAvatar(t);
    const payment = { id: uuid, payer: uuid, amount_l: 25 };
    const credited = await Promise.all(
      Array.from({ length: 10 }, () => transact(t.desk, (tx) => creditPayment(tx, payment))),
    );
    expect([credited.filter(Boolean).length, await personalBalance(t, { uuid })]).toEqual([1, 25]);
  });
});

test('a balance waits for an account, and outlives one', async () => {
  const avatar = await makeAvatar(t);
  await topUp(t, avatar, 2 ** 31 - 1);
  await topUp(t, avatar, 2 ** 31 - 1);
  const user = await ensureUser(t.desk, avatar);
  await ok((await signIn(t, user)).delete('/api/account'));
  expect((await ok((await signIn(t, user)).get('/api/account'))).account.accountBalance).toBe(2 ** 32 - 2);
});

test('the history is paged, filtered and searched, and holds nothing of anyone else', async () => {
  const { brand, owner } = await funded(1500, '100% Sample');
  const partner = await makeMember(t, brand, 'co-owner');
  for (let i = 1; i <= 11; i++) await ok(transfer(owner, brand, i));
  await ok(buy(partner, brand, TIER.pro, '1_year', { balance_source: 'brand' }));
  const page = (query: string, as = owner) => ok(as.get(`/api/wallet/transaction-history?${query}&_=1`));
  const amounts = async (query: string) => (await page(query)).transactions.map((row: any) => row.amount_l);

  const first = await page('type=&status=');
  expect(first.pagination).toEqual({ total: 13, limit: 10, offset: 0, hasMore: true });
  expect(first.transactions.slice(0, 2)).toMatchObject([
    {
      transaction_type: 'payment',
      payment_type: 'subscription',
      amount_l: 24,
      change_l: 0,
      status: 'completed',
    },
    {
      transaction_type: 'transfer',
      transfer_type: 'personal_to_brand',
      brand_name: brand.name,
      change_l: -11,
    },
  ]);
  expect(await amounts('offset=10')).toEqual([2, 1, 1500]);
  expect(await amounts('type=payment&status=completed')).toEqual([24, 1500]);
  expect(await amounts('type=transfer&search=7')).toEqual([7]);
  expect(await amounts('search=L$1,500')).toEqual([1500]);
  expect(await amounts('search=%25&type=payment')).toEqual([24]);
  expect(await amounts('status=failed')).toEqual([]);
  expect((await page('', partner)).transactions).toEqual([]);
});

test("the operator's adjustment is a new entry with a reason, and cannot overdraw", async () => {
  const { brand, owner, balances } = await funded();
  const operator = await makeUser(t);
  const adjust = (changes: Partial<Adjustment>) =>
    transact(t.desk, (tx) =>
      adjustBalance(tx, operator.row, {
        holder: { avatarUuid: owner.uuid.toUpperCase() },
        change_l: -40,
        reason: 'Paid twice',
        ...changes,
      }),
    );
  await adjust({});
  await adjust({ holder: { brandId: brand.id }, change_l: 5, reason: 'Goodwill' });
  const before = await t.snapshot();
  await expect(adjust({ change_l: -61 })).rejects.toMatchObject({ status: 409 });
  for (const bad of [
    { change_l: 0 },
    { change_l: 1.5 },
    { reason: ' ' },
    { holder: { avatarUuid: 'nobody' } },
  ]) {
    await expect(adjust(bad)).rejects.toMatchObject({ status: 400 });
  }
  expect(await t.snapshot()).toBe(before);
  expect(await balances()).toEqual([60, 5]);
  expect((await ok(owner.get('/api/wallet/transaction-history?search=twice'))).transactions).toMatchObject([
    { payment_type: 'adjustment', description: 'Adjustment: Paid twice', change_l: -40 },
  ]);
});

test('the audit finds books that were tampered with', async () => {
  const { brand, owner } = await funded();
  await ok(buy(owner, brand, TIER.basic));
  const found = transact(t.desk, async (tx) => {
    await tx.db.execute(`update wallets set balance_l = 500 where account = 'avatar:${owner.uuid}'`);
    await tx.db.execute(`insert into ledger_postings select max(id), 'terminal', -1 from ledger_entries`);
    await tx.db.execute(`delete from purchases where brand_id = ${brand.id}`);
    throw new Error((await auditLedger(tx)).join(' '));
  });
  await expect(found).rejects.toThrow(
    /does not balance.*holds 500, but its postings come to 99.*paid for nothing/,
  );
});

test('the database itself refuses to rewrite the ledger', async () => {
  await funded();
  for (const change of [
    'update ledger_entries set amount_l = 1',
    'delete from ledger_entries',
    'update ledger_postings set change_l = 1',
    'delete from ledger_postings',
  ]) {
    await expect(t.engine.query(change), change).rejects.toThrow('The ledger is append-only');
  }
});
