import { expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { wordNews } from '#server/identity/notifications/catalogue.ts';
import { makeRating, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, makeMember, type TestBrand } from '#server/testing/factories.ts';
import { auditLedger } from '../wallet/audit.ts';
import { BILLING_ON, personalBalance, topUp, transfer } from '../wallet/testing/factories.ts';
import {
  addBrand,
  billingPath,
  buy,
  daysAfter,
  goTo,
  makePaidBrand,
  statusOf,
  TIER,
} from './testing/factories.ts';

const t = useDesk({ env: BILLING_ON, perTest: true });

/** Follows a brand by the day, counted from the end of its trial or plan. */
async function follow(brand: TestBrand) {
  const end = (await statusOf(brand)).trial_ends_at;
  const rep = await makeMember(t, brand, 'representative');
  const ticket = await makeTicket(t, brand, { assignee: rep, subject: 'Marker subject' });
  const { owner, path } = brand;

  /** Sweeps twice on a day, and returns the IMs that this sent the owner. */
  async function sweepOn(day: number) {
    await goTo(t, daysAfter(end, day), owner, rep);
    await t.db.delete(outbox);
    await Promise.all([t.sweep(), t.sweep()]);
    expect(await t.imsTo(rep.uuid)).toEqual([]);
    return t.imsTo(owner.uuid);
  }

  /** Tries one thing of each kind, and names those that worked. */
  async function whatWorks() {
    const customer = await makeCustomer(t, brand, { avatar: ticket.customer });
    const text = { subject: 'Sample', body: 'Sample', message: 'Sample' };
    const attempts = {
      see: () => rep.get(path),
      pay: () => owner.get(`${billingPath(brand)}/quote?tier_id=${TIER.pro}`),
      read: () => rep.get(ticket.path),
      answer: () => rep.post(`${ticket.path}/replies`, text),
      portal: () => t.client().get(`${path}/landing-page`),
      faqs: () => t.client().get(`${path}/faqs`),
      customerReply: () => customer.post(`${ticket.portal}/replies`, text),
      customerTicket: () => customer.post(`${path}/customer-tickets`, text),
      staffTicket: () => owner.post(`${path}/tickets`, { ...text, customer_uuid: customer.uuid }),
      edit: () => owner.put(`${path}/profile`, { custom_message: 'Sample' }),
    };
    const worked = [];
    for (const [name, attempt] of Object.entries(attempts)) {
      const { status } = await attempt();
      expect(status).toBeLessThan(500);
      if (status < 300) worked.push(name);
    }
    return worked;
  }

  async function expectState(subscription_status: string, trial_status: string, works: string[]) {
    const { canAddTeamMembers } = await ok(rep.get(`/api/trials/brand/${brand.id}/limitations`));
    expect(await statusOf(brand, rep)).toMatchObject({ subscription_status, trial_status });
    expect((await ok(rep.get('/api/brands'))).brands[0].status).toBe(STATUS_AT[trial_status]);
    expect(await whatWorks()).toEqual(works);
    expect(canAddTeamMembers).toBe(works === EVERYTHING);
  }
  return { sweepOn, expectState, ticket };
}

const STATUS_AT: Record<string, string> = {
  active: 'active',
  grace_period: 'active',
  expired: 'suspended',
  soft_deleted: 'hidden',
  hard_deleted: 'deleted',
};

const HIDDEN = ['see', 'pay'];
const EXPIRED = [...HIDDEN, 'read', 'answer', 'portal', 'faqs', 'customerReply'];
const EVERYTHING = [...EXPIRED, 'customerTicket', 'staffTicket', 'edit'];
const A_SECOND = 1000 / DAY;
const one = (text: string) => [expect.stringContaining(text)];

test('a trial goes through every state to its purge, and each reminder goes out once', async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  await topUp(t, owner, 30);
  await ok(transfer(owner, brand, 30));
  await ok(owner.put(`${path}/inworld-notifications/settings`, { inworld_notifications_enabled: false }));
  const { sweepOn, expectState, ticket } = await follow(brand);
  await ok(owner.post(`${ticket.path}/replies`, form({ message: 'Marker reply', files: await makeImage() })));
  await ok(owner.post(`${path}/faqs`, { question: 'Marker question', answer: 'Marker answer' }));
  await ok(
    owner.post(`${path}/knowledge-base`, {
      title: 'Marker title',
      content: 'Marker text',
      category: 'General',
    }),
  );

  expect(await sweepOn(-7 - A_SECOND)).toEqual([]);
  for (const days of [7, 6, 5, 4, 3, 2, 1]) {
    expect(await sweepOn(-days)).toEqual(days === 6 || days === 4 ? [] : one(`ends in ${days} day`));
  }
  expect(await sweepOn(-A_SECOND)).toEqual([]);
  await expectState('trial', 'active', EVERYTHING);
  expect(await sweepOn(0)).toEqual(one('payment is due'));
  expect(await sweepOn(7 - A_SECOND)).toEqual([]);
  await expectState('grace_period', 'grace_period', EVERYTHING);
  expect(await sweepOn(7)).toEqual(one('suspended'));
  await expectState('expired', 'expired', EXPIRED);
  const { notifications } = await ok(owner.get(`/api/notifications?brand_id=${brand.id}&limit=50`));
  expect(notifications.filter(({ link }: any) => link?.endsWith('/subscription'))).toHaveLength(8);
  expect(await sweepOn(37 - A_SECOND)).toEqual([]);
  await expectState('expired', 'expired', EXPIRED);
  expect(await sweepOn(37)).toEqual(one('hidden'));
  await expectState('expired', 'soft_deleted', HIDDEN);
  expect((await t.client().get(`${path}/landing-page`)).body.code).toBe('brand_unavailable');

  expect(await sweepOn(97 - A_SECOND)).toEqual([]);
  expect(await sweepOn(97)).toEqual(one('deleted for good on 20 July 2027'));
  expect(await sweepOn(120 - A_SECOND)).toEqual([]);
  expect(await sweepOn(120)).toEqual(one('deleted for good on 20 July 2027'));
  expect(await sweepOn(127 - A_SECOND)).toEqual([]);
  expect(await t.snapshot()).toContain('Marker');
  expect(await sweepOn(127)).toEqual(one('permanently deleted'));

  const { rows } = await t.engine.query(
    `select table_name from information_schema.columns where column_name = 'brand_id' and table_schema = 'public'`,
  );
  const holding: string[] = [];
  for (const { table_name } of rows as any[]) {
    if ((await t.engine.query(`select from ${table_name} where brand_id = ${brand.id}`)).rows.length > 0)
      holding.push(table_name);
  }
  expect(holding.sort()).toEqual(['covers', 'members', 'notifications']);
  const left = await t.engine.query(
    `select distinct kind, "values" from notifications where brand_id = ${brand.id}`,
  );
  expect(left.rows.map((row: any) => ({ message: wordNews(row) }))).toEqual([
    { message: expect.stringContaining('permanently deleted') },
  ]);
  expect(await t.snapshot()).not.toMatch(/marker/i);
  await expectState('none', 'hard_deleted', ['see']);
  expect((await t.client().get(`${path}/landing-page`)).body.error).toBe('Brand not found');
  await t.expectRefusal(403, () => buy(owner, brand, TIER.basic));
  await t.expectRefusal(404, () => transfer(owner, brand, 1));
  expect([await personalBalance(t, owner), await auditLedger(t.desk)]).toEqual([30, []]);
  expect(await sweepOn(200)).toEqual([]);
  await ok(owner.delete('/api/account'));
});

test.each([3, 20, 60, 126.9])(
  'paying on day %d restores everything, and starts the reminders afresh',
  async (day) => {
    const brand = await makeBrand(t);
    const { sweepOn, expectState } = await follow(brand);
    for (const earlier of [0, 7, 97, 120].filter((each) => each < day)) await sweepOn(earlier);
    await sweepOn(day);
    await topUp(t, brand.owner, 1);
    await ok(transfer(brand.owner, brand, 1));
    const { days_remaining } = await ok(
      buy(brand.owner, brand, TIER.basic, '1_month', { balance_source: 'brand' }),
    );
    expect(await sweepOn(day + 1)).toEqual([]);
    await expectState('active', 'active', EVERYTHING);
    expect(await sweepOn(day + days_remaining - 7)).toEqual(one('ends in 7 days'));
  },
);

test('after downtime only the latest reminder goes out, once for all brands, and a purge still waits for its warnings', async () => {
  const brand = await makePaidBrand(t, TIER.pro);
  await makeRating(t, brand, brand.owner);
  const { sweepOn, expectState } = await follow(brand);
  await addBrand(brand.owner);
  expect(await sweepOn(-1.5)).toEqual(one('ends in 2 days'));
  expect(await sweepOn(10)).toEqual(one('suspended'));
  expect(await sweepOn(371)).toEqual(one('hidden'));
  expect(await sweepOn(500)).toHaveLength(2);
  expect(await sweepOn(522)).toEqual([]);
  expect(await sweepOn(600)).toHaveLength(2);
  await sweepOn(607 - A_SECOND);
  await expectState('expired', 'soft_deleted', HIDDEN);
  expect(await sweepOn(607)).toEqual([...one('permanently deleted'), ...one('permanently deleted')]);
});
