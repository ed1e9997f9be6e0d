import { describe, expect, test } from 'vitest';
import { restoreBrand } from '#server/app/brand-deletion/restore-brand.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { makeTicket, moveToTrash, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeBrand,
  makeCustomer,
  makeMember,
  makeUser,
  type TestBrand,
  type TestUser,
} from '#server/testing/factories.ts';
import { BILLING_ON, brandBalance, personalBalance, topUp, transfer } from '../wallet/testing/factories.ts';
import { openBilling } from './open-billing.ts';
import {
  addBrand,
  billingOf,
  billingPath,
  buy,
  daysAfter,
  deleteAsOwner,
  goTo,
  handOver,
  makePaidBrand,
  makePlan,
  statusOf,
  TIER,
} from './testing/factories.ts';

const t = useDesk({ env: BILLING_ON, perTest: true });

const canCreate = (user: TestUser) => ok(user.get('/api/trials/user/can-create'));
const status = async (brand: TestBrand) => (await statusOf(brand)).subscription_status;
const skipDays = (days: number, ...people: TestUser[]) => goTo(t, daysAfter(t.clock.now(), days), ...people);
const restore = ({ id }: TestBrand) => transact(t.desk, (tx) => restoreBrand(tx, id));
const limitsOf = ({ id, owner }: TestBrand) => ok(owner.get(`/api/trials/brand/${id}/limitations`));
const useSlot = (brand: TestBrand, subscription_id: number) =>
  brand.owner.post(`${billingPath(brand)}/use-slot`, { subscription_id });

test('an avatar has one trial, for one brand, and it is remembered after deletion', async () => {
  const user = await makeUser(t);
  expect(await canCreate(user)).toEqual({ canCreate: true, reason: null, cover: 'trial' });
  const first = await addBrand(user);
  expect(await statusOf(first)).toMatchObject({
    isTrial: true,
    subscription_status: 'trial',
    days_remaining: 14,
  });
  expect(await canCreate(user)).toMatchObject({
    canCreate: false,
    reason: expect.stringContaining('no room'),
  });
  await t.expectRefusal(403, () => user.post('/api/brands', { name: 'Second' }));

  await deleteAsOwner(t, first);
  await ok(user.delete('/api/account'));
  await skipDays(0, user);
  const second = await addBrand(user);
  expect(await statusOf(second)).toMatchObject({
    subscription_status: 'none',
    trial_status: 'expired',
    purge_at: null,
  });
  expect(await ok(user.get('/api/trials/user/stats'))).toMatchObject({
    trialUsed: true,
    trialBrandsCount: 0,
  });
  await topUp(t, user, 1);
  expect((await ok(buy(user, second, TIER.basic))).days_remaining).toBe(31);
});

test('new brands take the free slots and no more, even when created at the same time', async () => {
  const brand = await makePaidBrand(t, TIER.pro);
  const answers = await Promise.all(
    [1, 2, 3, 4, 5].map((number) => brand.owner.post('/api/brands', { name: `Sample ${number}` })),
  );
  expect(answers.map((answer) => answer.status).sort((a, b) => a - b)).toEqual([201, 201, 403, 403, 403]);
  const { brands } = await ok(brand.owner.get('/api/brands'));
  expect(new Set(brands.map((each: any) => each.paid_until))).toEqual(new Set(['2027-04-15T12:00:00.000Z']));
});

describe('a transfer of ownership', () => {
  test('returns the balance, and takes along a plan that covers only that brand', async () => {
    const brand = await makePaidBrand(t, TIER.pro);
    await ok(transfer(brand.owner, brand, 98));
    await ok(brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
    const handed = await handOver(t, brand, await makeMember(t, brand, 'manager'));
    expect([await personalBalance(t, brand.owner), await brandBalance(t, brand)]).toEqual([998, 0]);
    expect((await billingOf(handed)).brand).toMatchObject({
      subscription_status: 'active',
      auto_renewal_enabled: false,
    });
    expect([(await canCreate(handed.owner)).cover, (await canCreate(brand.owner)).cover]).toEqual([
      'slot',
      'none',
    ]);
  });

  test('otherwise uncovers it, with grace once in its life, and takes no slot unasked', async () => {
    const [brand, heirs] = [
      await makePaidBrand(t, TIER.pro, '1_year'),
      await makePaidBrand(t, TIER.pro, '1_year'),
    ];
    const sister = await addBrand(brand.owner);
    await ok(brand.owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
    await t.engine.query(`insert into members values ($1, $2, 'manager', now())`, [brand.id, heirs.owner.id]);
    const handed = await handOver(t, brand, heirs.owner);
    expect(await status(handed)).toBe('grace_period');
    expect(await billingOf(sister)).toMatchObject({
      brand: { auto_renewal_enabled: false },
      covered_brands: [{ id: sister.id, is_paying: true }],
    });

    await skipDays(7, brand.owner, heirs.owner);
    await t.sweep();
    await t.sweep();
    expect((await t.imsTo(heirs.owner.uuid)).filter((text) => text.includes('suspended'))).toHaveLength(1);
    const { subscription_status, free_slots } = await billingOf(handed);
    expect([subscription_status, free_slots.length]).toEqual(['none', 1]);
    const formerSlot = (await t.engine.query('select min(id) as id from subscriptions')).rows[0] as any;
    await t.expectRefusal(409, () => useSlot(handed, formerSlot.id));
    await ok(useSlot(handed, free_slots[0].subscription_id));
    expect(await status(handed)).toBe('active');
    expect(await status(await handOver(t, handed, brand.owner))).toBe('none');
  });
});

describe('a deleted brand', () => {
  test('returns its balance, frees its slot, and is restored into it unless that is gone', async () => {
    const brand = await makePaidBrand(t);
    await ok(transfer(brand.owner, brand, 50));
    await expect(restore(brand)).rejects.toMatchObject({ status: 409 });
    await deleteAsOwner(t, brand);
    expect(await personalBalance(t, brand.owner)).toBe(999);
    await t.expectRefusal(404, () => transfer(brand.owner, brand, 1));
    await restore(brand);
    expect((await billingOf(brand)).brand).toMatchObject({ subscription_status: 'active', balance_l: 0 });

    await deleteAsOwner(t, brand);
    expect(await status(await addBrand(brand.owner))).toBe('active');
    await restore(brand);
    expect(await billingOf(brand)).toMatchObject({ subscription_status: 'grace_period', current_tier: null });
  });

  test('is purged after 30 days', async () => {
    const brand = await makePaidBrand(t);
    await makeTicket(t, brand, { subject: 'Marker subject' });
    await deleteAsOwner(t, brand);
    await skipDays(29.9);
    await t.sweep();
    expect(await t.snapshot()).toContain('Marker subject');
    await skipDays(0.1);
    await expect(restore(brand)).rejects.toMatchObject({ code: 'brand_purged' });
    await t.sweep();
    expect(await t.snapshot()).not.toContain('Marker subject');
  });
});

describe('the ticket quota', () => {
  const asCustomer = async (brand: TestBrand) =>
    (await makeCustomer(t, brand)).post(`${brand.path}/customer-tickets`, {
      subject: 'Sample',
      description: 'Sample',
    });
  const asStaff = (brand: TestBrand) =>
    brand.owner.post(`${brand.path}/tickets`, {
      customer_uuid: brand.owner.uuid,
      subject: 'Sample',
      body: 'Sample',
    });
  const accepts = async (brand: TestBrand) =>
    (await ok(t.client().get(`${brand.path}/landing-page`))).brand.accepts_tickets;

  test('stops staff at five on a trial, and customers five later, without a word of billing', async () => {
    const brand = await makeBrand(t);
    const ticket = await makeTicket(t, brand);
    for (let i = 0; i < 4; i++) await ok(asStaff(brand));
    expect((await t.expectRefusal(403, () => asStaff(brand))).code).toBe('ticket_quota');
    expect(await limitsOf(brand)).toMatchObject({
      limitations: { maxTickets: 5, maxBrands: 1 },
      usage: { ticketsUsed: 5 },
      canCreateTickets: false,
    });
    expect(await accepts(brand)).toBe(true);

    const answers = await Promise.all(Array.from({ length: 9 }, () => asCustomer(brand)));
    const refused = answers.filter((answer) => answer.status !== 201);
    expect(refused.map((answer) => answer.status)).toEqual([409, 409, 409, 409]);
    expect(JSON.stringify(refused[0]!.body)).not.toMatch(/trial|plan|quota|limit|pay/i);
    await ok(ticket.customer.post(`${ticket.portal}/replies`, { message: 'Still open' }));
    await moveToTrash(brand.owner, ticket.path);
    await ok(brand.owner.delete(ticket.path));
    expect(await accepts(brand)).toBe(false);

    await topUp(t, brand.owner, 1);
    await ok(buy(brand.owner, brand, TIER.basic));
    await ok(asStaff(brand));
  });

  test('is shared by the brands of a plan, has a buffer of a fifth, and starts again each month', async () => {
    const brand = await makePaidBrand(t, (await makePlan(t, { max_brands: 2, max_tickets: 100 })).id);
    const sister = await addBrand(brand.owner);
    await ok(asStaff(brand));
    await t.engine.query('update ticket_usage set used = 119');
    await t.expectRefusal(403, () => asStaff(sister));
    await ok(asCustomer(sister));
    expect([await accepts(brand), (await limitsOf(brand)).resets_at]).toEqual([
      false,
      '2027-04-01T00:00:00.000Z',
    ]);
    await goTo(t, '2027-04-01T00:00:00Z', brand.owner);
    expect((await limitsOf(sister)).usage).toEqual({ ticketsUsed: 0, brandsCreated: 2 });
  });
});

test('with billing off there are no limits and no money, and switching it on starts every clock then', async () => {
  const switchBilling = (billing: boolean) =>
    openBilling(Object.assign(t.desk, { config: { ...t.desk.config, billing } }));
  const [paid, tried] = [await makePaidBrand(t), await makeBrand(t)];
  await switchBilling(false);
  const brand = await makeBrand(t);
  const { owner } = brand;
  const sister = await addBrand(owner);
  await skipDays(1000, owner, paid.owner, tried.owner);
  await t.sweep();
  for (let i = 0; i < 11; i++) await makeTicket(t, tried);
  const { brands } = await ok(paid.owner.get('/api/brands'));
  expect(brands).toMatchObject([{ subscription_status: 'active', paid_until: null }]);
  expect(brands[0]).not.toHaveProperty('balance_l');
  expect((await ok(t.client().get('/api/subscriptions/plans'))).plans).toEqual([]);
  expect(await t.imsTo(paid.owner.uuid)).toEqual([]);
  for (const call of [
    () => owner.get('/api/wallet/balance'),
    () => transfer(paid.owner, paid, 1),
    () => buy(paid.owner, paid, TIER.pro),
  ]) {
    await t.expectRefusal(404, call);
  }

  await switchBilling(true);
  await skipDays(1);
  await switchBilling(true);
  await t.sweep();
  for (const each of [brand, tried])
    expect(await statusOf(each)).toMatchObject({ subscription_status: 'trial', days_remaining: 13 });
  for (const each of [sister, paid])
    expect(await statusOf(each)).toMatchObject({
      subscription_status: 'grace_period',
      grace_days_remaining: 6,
    });
});
