import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeMember } from '#server/testing/factories.ts';
import { buyers } from '../sales/schema.ts';
import { giftTo, makeSale } from '../sales/testing/factories.ts';
import { makeClaim } from './testing/factories.ts';

const t = useDesk();

async function setUp() {
  const brand = await makeBrand(t);
  const decide = (id: string, how: string, body?: object) =>
    brand.owner.post(`${brand.path}/refunds/${id}/${how}`, body);
  return { brand, decide, manager: await makeMember(t, brand, 'manager'), ...(await makeClaim(t, brand)) };
}

test('a request waits for approval, which counts it once and leaves a duplicate whole', async () => {
  const { brand, manager, ticket, ask, decide, refunded } = await setUp();
  await makeSale(brand, ticket.customer);
  expect((await ask(250, { approve: true }, manager)).status).toBe(403);
  const { refund } = await ok(ask(250, {}, manager));
  expect([refund.status, await refunded()]).toEqual(['requested', 0]);
  expect(JSON.stringify((await brand.owner.get('/api/notifications')).body)).toContain(
    'approve a refund of L$250',
  );

  expect((await ok(decide(refund.id, 'approve'))).refund).toMatchObject({
    status: 'approved',
    explanation: expect.stringContaining('has none'),
  });
  const before = await t.snapshot();
  await ok(decide(refund.id, 'approve'));
  expect(await t.snapshot()).toBe(before);
  const { purchases } = await ok(manager.get(`${ticket.path}/purchases`));
  expect(purchases.map(({ refunded_l }: any) => refunded_l)).toEqual([250, 0]);

  await ok(decide(refund.id, 'decline'));
  expect(await refunded()).toBe(0);
  expect((await decide(refund.id, 'approve')).status).toBe(409);
});

test('refunds asked for at once never pass the price together, and a repeat is one refund', async () => {
  const { brand, ticket, purchase, ask, refunds } = await setUp();
  const repeat = () =>
    ok(
      brand.owner.post(
        `${ticket.path}/refunds`,
        { purchase_id: purchase.id, amount_l: 40 },
        { 'idempotency-key': 'once' },
      ),
    );
  expect((await repeat()).refund.id).toBe((await repeat()).refund.id);
  const answers = await Promise.all([1, 2, 3, 4].map((at) => ask(100, { approve: at > 2 })));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 201, 400, 400]);
  expect(await refunds()).toHaveLength(3);
  for (const amount of [0, -5, 1.5]) expect((await ask(amount)).status).toBe(400);
});

test("a member's limit is for 24 hours", async () => {
  const { brand, manager, ask } = await setUp();
  await ok(brand.owner.put(`${brand.path}/members/${manager.id}/refund-limit`, { limit_l: 100 }));
  const statusOf = async (amount: number) => (await ok(ask(amount, {}, manager))).refund.status;
  expect([await statusOf(60), await statusOf(41), await statusOf(40)]).toEqual([
    'approved',
    'requested',
    'approved',
  ]);
  t.clock.advance(DAY);
  expect(await statusOf(100)).toBe('approved');
});

test('a refund by hand or as store credit is recorded, and the customer is told', async () => {
  const { brand, manager, ticket, ask, decide, refunded } = await setUp();
  const { refund } = await ok(ask(50, { method: 'store_credit' }, manager));
  expect((await ok(decide(refund.id, 'approve'))).refund.status).toBe('paid');
  expect((await t.imsTo(ticket.customer.uuid)).at(-1)).toContain('L$50 in store credit');
  const waiting = (await ok(ask(70, { approve: true }))).refund;
  expect((await decide(waiting.id, 'settle', { outcome: 'not_paid' })).status).toBe(409);
  await ok(decide(waiting.id, 'settle', { outcome: 'by_hand' }));
  expect((await decide(waiting.id, 'decline')).status).toBe(409);
  expect(await refunded()).toBe(120);
  const { activity } = await ok(brand.owner.get(ticket.path));
  expect(activity.flatMap(({ settlement }: any) => settlement?.state ?? [])).toEqual([
    'requested',
    'store_credit',
    'approved',
    'by_hand',
  ]);
});

test("a gift's refund is its payer's, who is looked up if only named, and its recipient is not told the price", async () => {
  const { brand, ticket } = await setUp();
  const giver = await makeAvatar(t);
  const gift = await makeSale(brand, giver, giftTo(ticket.customer));
  await t.db.update(buyers).set({ uuid: null }).where(eq(buyers.uuid, giver.uuid));
  const ask = (more: object) =>
    ok(
      brand.owner.post(`${ticket.path}/refunds`, {
        purchase_id: gift.id,
        amount_l: 77,
        approve: true,
        ...more,
      }),
    );
  expect((await ask({})).refund.payer_name).toBe(giver.name);
  expect(await t.db.$count(buyers, eq(buyers.uuid, giver.uuid))).toBe(1);
  await ask({ method: 'by_hand' });
  expect((await t.imsTo(ticket.customer.uuid)).join()).not.toContain('L$77');
});

test('a refund follows a merge, and an erasure declines what still waits', async () => {
  const { brand, ticket, grant } = await setUp();
  await grant(100);
  const other = await makeTicket(t, brand, { customer: ticket.customer });
  await ok(brand.owner.post(`${ticket.path}/merge`, { into: other.id }));
  expect((await ok(brand.owner.get(`${other.path}/refunds`))).refunds).toHaveLength(1);
  await ok(brand.owner.delete(`${brand.path}/customers/${ticket.customer.uuid}`));
  const listed = await ok(brand.owner.get(`${brand.path}/refunds`));
  expect(listed.refunds).toMatchObject([{ status: 'declined', ticket_id: null }]);
  expect(JSON.stringify(listed)).not.toContain(ticket.customer.name);
});
