import { eq, inArray } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeCustomer } from '#server/testing/factories.ts';
import { tickets } from '../tickets/schema.ts';
import { makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

const STATE =
  'brand_id, status, assigned_to, priority, is_unread, waiting_since is null, snoozed_until is null';

async function expectCountersRight() {
  const tally = async (amount: string, table: string) =>
    (
      await t.engine.query(
        `select row(${STATE})::text as state, ${amount} as amount from ${table}
         group by ${STATE} having ${amount} <> 0 order by 1`,
      )
    ).rows;
  expect(await tally('sum(amount)', 'ticket_counts')).toEqual(await tally('count(*)', 'tickets'));
}

test('the counters follow any insert, update or delete, of one ticket or of many', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  const customer = await makeCustomer(t, brand);
  const now = t.clock.now();
  const state = fc.record({
    status: fc.constantFrom(...STATUSES),
    priority: fc.constantFrom(...PRIORITIES),
    assigned_to: fc.constantFrom(null, owner.id, rep.id),
    is_unread: fc.boolean(),
    waiting_since: fc.constantFrom(null, now),
    snoozed_until: fc.constantFrom(null, now),
  });
  const fixed = {
    brand_id: brand.id,
    customer_id: customer.row.id,
    subject: 'S',
    body: 'B',
    created_at: now,
    updated_at: now,
  };
  const field = fc.constantFrom(
    'status',
    'priority',
    'assigned_to',
    'is_unread',
    'waiting_since',
    'snoozed_until',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(state, { minLength: 1, maxLength: 6 }),
      state,
      field,
      async (states, to, name) => {
        const made = await t.db
          .insert(tickets)
          .values([...states, ...states].map((one) => ({ ...fixed, ...one })))
          .returning();
        const ids = made.map(({ id }) => id);
        await t.db
          .update(tickets)
          .set({ [name]: to[name] })
          .where(inArray(tickets.id, ids.slice(1)));
        await t.db.delete(tickets).where(inArray(tickets.id, ids.slice(2)));
        await expectCountersRight();
      },
    ),
    { seed: 7, numRuns: 40 },
  );
  await t.db.delete(tickets).where(eq(tickets.brand_id, brand.id));
  await expectCountersRight();
});

test('tickets that swap states at the same moment neither deadlock nor miscount', async () => {
  const { brand, owner } = await makeTeam(t);
  const all = [];
  for (let n = 0; n < 12; n++) all.push(await makeTicket(t, brand, { priority: n % 2 ? 'low' : 'high' }));
  await Promise.all(
    all.map(({ path }, n) => ok(owner.patch(`${path}/quick-update`, { priority: n % 2 ? 'high' : 'low' }))),
  );
  expect((await ok(owner.get(`${brand.path}/tickets?priority=low`))).total).toBe(6);
  await expectCountersRight();
});
