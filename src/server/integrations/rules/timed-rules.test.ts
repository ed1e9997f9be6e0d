import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { HOUR, later } from '#contracts/platform/time.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { makeReply, makeTicket, ok, type TestTicket } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, signIn, type TestBrand } from '#server/testing/factories.ts';
import { ruleWaits } from './schema.ts';
import { MAX_WAITS_JUDGED, sweepTimedRules } from './timed-rules.ts';
import { act, makeRule, when } from './testing/factories.ts';

// Each test starts on Monday 1 March 2027, at 12:00 UTC.
const t = useDesk({ perTest: true });

async function pass(hours: number) {
  t.clock.advance(hours * HOUR);
  await t.sweep();
  await t.sweep();
}

const read = async ({ owner }: TestBrand, path: string) => ok((await signIn(t, owner)).get(path));
const notesOn = async (brand: TestBrand, ticket: TestTicket) =>
  (await read(brand, `${ticket.path}/internal-notes`)).notes.length;
const noting = (brand: TestBrand, fields: object) =>
  makeRule(brand, { actions: [act('note', 'Late')], ...fields });

test('an overdue rule acts once for each wait', async () => {
  const brand = await makeBrand(t);
  await noting(brand, { trigger: 'ticket.overdue' });
  const ticket = await makeTicket(t, brand);
  await pass(24);
  expect(await notesOn(brand, ticket)).toBe(0);
  await pass(1);
  await makeReply(ticket.customer, ticket.portal);
  await ok(brand.owner.patch(`${brand.path}/queue-settings`, { response_hours: 26 }));
  await pass(30);
  expect(await notesOn(brand, ticket)).toBe(1);
  await makeReply(brand.owner, ticket.path);
  await makeReply(ticket.customer, ticket.portal);
  await pass(27);
  expect(await notesOn(brand, ticket)).toBe(2);
});

test.each([{ trigger: 'ticket.overdue' }, { trigger: 'ticket.idle', days: '1' }])(
  'a new $trigger rule leaves the backlog alone unless asked, and snoozed and untouched tickets always',
  async (timer) => {
    const brand = await makeBrand(t);
    const [old, snoozed, imported] = [
      await makeTicket(t, brand),
      await makeTicket(t, brand),
      await makeTicket(t, brand),
    ];
    await ok(
      brand.owner.patch(`${snoozed.path}/quick-update`, { snoozed_until: later(t.clock.now(), 200 * HOUR) }),
    );
    await t.db.update(tickets).set({ quiet_since: null }).where(eq(tickets.id, imported.id));
    await pass(25);
    const fresh = await makeTicket(t, brand);
    const notes = () => Promise.all([old, fresh, snoozed, imported].map((ticket) => notesOn(brand, ticket)));
    const rule = await noting(brand, timer);
    await pass(25);
    expect(await notes()).toEqual([0, 1, 0, 0]);
    await ok(brand.owner.patch(rule.path, { include_backlog: true }));
    await pass(0);
    expect(await notes()).toEqual([1, 1, 0, 0]);
  },
);

test('the ready-made rules start off; on, they give a receipt, answer out of hours, remind at three days and close at seven', async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const { rules } = await ok(owner.get(`${path}/rules`));
  expect(rules).toMatchObject(Array(4).fill({ enabled: false }));
  for (const { id, conditions, actions } of rules)
    await ok(owner.put(`${path}/rules/${id}`, { conditions, actions, enabled: true }));
  await ok(
    owner.put(`${path}/business-hours`, {
      time_zone: 'UTC',
      weekly: [{ day: 1, from: '09:00', to: '13:00' }],
    }),
  );
  const state = async (ticket: TestTicket) => {
    const seen = await read(brand, ticket.path);
    return [
      seen.ticket.status,
      ...seen.replies.flatMap(({ rule_name }: any) => rule_name?.split(' ')[0] ?? []),
    ].join();
  };
  const answered = await makeTicket(t, brand);
  await makeReply(owner, answered.path);
  await pass(71);
  const waiting = await makeTicket(t, brand);
  expect(await state(answered)).toBe('in_progress,Send');
  await pass(1);
  expect(await state(answered)).toBe('in_progress,Send,Remind');
  await pass(95);
  expect(await state(answered)).toBe('in_progress,Send,Remind');
  await pass(1);
  expect(await state(answered)).toBe('closed,Send,Remind');

  await ok((await signIn(t, owner)).patch(`${answered.path}/quick-update`, { status: 'in_progress' }));
  await pass(71);
  expect(await state(answered)).toBe('in_progress,Send,Remind');
  await pass(1);
  expect(await state(waiting)).toBe('pending,Send,Answer');
});

test('two timed rules cannot pass a ticket to and fro, and one for open hours waits for them', async () => {
  const brand = await makeBrand(t);
  const idle = { trigger: 'ticket.idle', after_hours: 1 };
  await ok(
    brand.owner.put(`${brand.path}/business-hours`, {
      time_zone: 'UTC',
      weekly: [{ day: 2, from: '09:00', to: '17:00' }],
    }),
  );
  await makeRule(brand, {
    ...idle,
    conditions: [when('in_hours', 'is', true)],
    actions: [act('set_status', 'resolved')],
  });
  await makeRule(brand, {
    ...idle,
    after_hours: 23,
    conditions: [when('status', 'is', 'resolved')],
    actions: [act('set_status', 'pending')],
  });
  const ticket = await makeTicket(t, brand);
  const moves = async () => (await read(brand, ticket.path)).activity.map(({ to }: any) => to);
  await pass(2);
  expect(await moves()).toEqual([]);
  for (const hours of [20, 2, 2, 2, 168]) await pass(hours);
  expect(await moves()).toEqual(['resolved', 'pending']);
});

test('asked for the backlog, a changed rule judges again the waits that it passed over, and no others', async () => {
  const brand = await makeBrand(t);
  const rule = await noting(brand, {
    trigger: 'ticket.overdue',
    conditions: [when('priority', 'is', 'high')],
  });
  const both = [await makeTicket(t, brand, { priority: 'high' }), await makeTicket(t, brand)];
  const notes = () => Promise.all(both.map((ticket) => notesOn(brand, ticket)));
  await pass(25);
  expect(await notes()).toEqual([1, 0]);
  await ok(brand.owner.patch(rule.path, { conditions: [], include_backlog: true }));
  await pass(0);
  expect(await notes()).toEqual([1, 1]);
});

test("a brand's many rules share one allowance in a sweep, which leaves other brands theirs", async () => {
  const [busy, other] = [await makeBrand(t), await makeBrand(t)];
  const [RULES, TICKETS] = [21, 10];
  for (let made = 0; made < RULES; made++)
    await noting(busy, { trigger: 'ticket.overdue', conditions: [when('priority', 'is', 'high')] });
  for (let made = 0; made < TICKETS; made++) await makeTicket(t, busy);
  await noting(other, { trigger: 'ticket.overdue' });
  const late = await makeTicket(t, other);
  t.clock.advance(25 * HOUR);

  await sweepTimedRules(t.desk);
  expect(await t.db.$count(ruleWaits)).toBe(MAX_WAITS_JUDGED + 1);
  expect(await notesOn(other, late)).toBe(1);
  await sweepTimedRules(t.desk);
  expect(await t.db.$count(ruleWaits)).toBe(RULES * TICKETS + 1);
});
