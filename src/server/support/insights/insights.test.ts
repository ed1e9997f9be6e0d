import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { goTo } from '#server/billing/subscriptions/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import {
  makeRating,
  makeReply,
  makeTeam,
  makeTicket,
  moveToTrash,
  ok,
  type TestTicket,
} from '../tickets/testing/factories.ts';
import { lastDays } from './days.ts';
import { ticketFacts } from './schema.ts';
import { median } from './tally.ts';

const t = useDesk({ perTest: true });

const [m, h] = [60, 3600];
const figures = (answered: number, response: number | null, resolved: number, resolution: number | null) => ({
  answered,
  median_first_response_seconds: response,
  resolved,
  median_resolution_seconds: resolution,
});

async function expectRebuildToAgree() {
  const facts = () => t.db.select().from(ticketFacts).orderBy(ticketFacts.ticket_id);
  const kept = await facts();
  await t.db.execute(sql`select rebuild_ticket_facts()`);
  expect(await facts()).toEqual(kept);
}

test('the figures equal those worked out by hand, across the start of daylight-saving time', async () => {
  // Los Angeles goes from -08:00 to -07:00 at 02:00 on 14 March 2027, so that day has 23 hours.
  const { brand, owner, manager, rep } = await makeTeam(t);
  const at = (time: string) => goTo(t, `2027-03-${time}`, owner, manager, rep);
  const update = (ticket: TestTicket, changes: object) =>
    ok(owner.patch(`${ticket.path}/quick-update`, changes));
  async function open(tags: string[] = []) {
    const ticket = await makeTicket(t, brand, { assignee: rep });
    await update(ticket, { tags });
    return ticket;
  }

  await at('09T23:59-08:00'); // A minute before the seven days start.
  const early = await open(['refund']);
  await open(); // Never answered.
  await at('10T00:00-08:00');
  const first = await open(['refund', 'fit']);
  await at('10T00:10-08:00');
  await makeReply(rep, first.path, 'Only the team sees this', { is_internal: true });
  await at('10T00:30-08:00');
  await makeReply(manager, first.path); // Answered after 30 min.
  await at('10T01:59-08:00');
  await makeReply(rep, early.path, 'Done', { status: 'resolved' }); // Resolved after 2 h.
  await ok(early.customer.post(`${early.portal}/rate`, { rating: 5 }));
  await at('11T00:00-08:00');
  await makeReply(rep, first.path, 'Done', { status: 'resolved' }); // Resolved after 24 h.
  await ok(first.customer.post(`${first.portal}/rate`, { rating: 2 }));

  await at('14T01:30-08:00');
  const overTheChange = await open(['fit']);
  await at('14T03:30-07:00');
  await makeReply(rep, overTheChange.path, 'Done', { status: 'resolved' }); // 1 h, though clocks moved by 2.
  await at('14T23:30-07:00');
  const lateSunday = await open();
  await makeReply(overTheChange.customer, overTheChange.portal); // Opens it again.
  await at('15T00:15-07:00'); // At a fixed -08:00 this would still be Sunday.
  const earlyMonday = await open(['fit']);
  await makeReply(manager, lateSunday.path); // Answered after 45 min.
  await at('15T02:30-07:00');
  await makeReply(manager, overTheChange.path, 'Done', { status: 'resolved' }); // Resolved after 24 h.
  await ok(overTheChange.customer.post(`${overTheChange.portal}/rate`, { rating: 4 }));
  await makeReply(rep, earlyMonday.path); // Answered after 2 h 15 min.

  await at('16T09:00-07:00');
  await update(first, { status: 'closed' }); // Not a second resolution.
  await update(await open(['refund']), { status: 'trash' });
  const twin = await makeTicket(t, brand, { customer: earlyMonday.customer });
  await ok(owner.post(`${twin.path}/merge`, { into: earlyMonday.id }));
  await makeTicket(t, await makeBrand(t));

  const insights = await ok(manager.get(`${brand.path}/insights?days=7&tz=America/Los_Angeles`));
  expect(insights.totals).toEqual({
    created: 4,
    ...figures(4, 52.5 * m, 3, 24 * h),
    backlog: 3,
    ratings: 3,
    average_rating: 3.67,
  });
  expect(insights.by_day).toEqual([
    { date: '2027-03-10', created: 1, backlog: 2, ...figures(1, 30 * m, 1, 2 * h) },
    { date: '2027-03-11', created: 0, backlog: 1, ...figures(0, null, 1, 24 * h) },
    { date: '2027-03-12', created: 0, backlog: 1, ...figures(0, null, 0, null) },
    { date: '2027-03-13', created: 0, backlog: 1, ...figures(0, null, 0, null) },
    { date: '2027-03-14', created: 2, backlog: 3, ...figures(2, 52.5 * m, 0, null) },
    { date: '2027-03-15', created: 1, backlog: 3, ...figures(1, 135 * m, 1, 24 * h) },
    { date: '2027-03-16', created: 0, backlog: 3, ...figures(0, null, 0, null) },
  ]);
  expect(insights.by_agent).toEqual([
    { user_id: rep.id, name: rep.name, ...figures(2, 97.5 * m, 2, 13 * h), ratings: 2, average_rating: 3.5 },
    {
      user_id: manager.id,
      name: manager.name,
      ...figures(2, 37.5 * m, 1, 24 * h),
      ratings: 1,
      average_rating: 4,
    },
  ]);
  expect(insights.by_tag).toEqual([
    { tag: 'fit', created: 3, ...figures(3, h, 2, 24 * h) },
    { tag: 'refund', created: 1, ...figures(1, 30 * m, 2, 13 * h) },
  ]);
  expect(insights.by_stars.map(({ ratings }: any) => ratings)).toEqual([1, 1, 0, 1, 0]);

  const inUtc = await ok(manager.get(`${brand.path}/insights?days=7`));
  expect(inUtc.by_day.map(({ created }: any) => created)).toEqual([3, 0, 0, 0, 1, 2, 0]);
  await expectRebuildToAgree();
});

test('a ticket counts again once it is out of the trash, and no longer once it is deleted', async () => {
  const { brand, owner } = await makeTeam(t);
  const { path } = await makeTicket(t, brand);
  const totals = async () => (await ok(owner.get(`${brand.path}/insights`))).totals;
  t.clock.advance(HOUR);
  await makeReply(owner, path, 'Done', { status: 'resolved' });
  t.clock.advance(HOUR);
  await moveToTrash(owner, path);
  expect(await totals()).toMatchObject({ created: 0, backlog: 0, ...figures(0, null, 0, null) });
  await ok(owner.patch(`${path}/quick-update`, { status: 'closed' }));
  expect(await totals()).toMatchObject({ created: 1, backlog: 0, ...figures(1, h, 1, h) });
  await expectRebuildToAgree();
  await moveToTrash(owner, path);
  await ok(owner.delete(path));
  expect(await t.db.$count(ticketFacts)).toBe(0);

  for (const [field, value] of [
    ['tz', 'Mars/Olympus'],
    ['tz', "UTC';--"],
    ['tz', ''],
    ['days', '8'],
    ['days', 'x'],
  ]) {
    const refusal = await t.expectRefusal(400, () => owner.get(`${brand.path}/insights?${field}=${value}`));
    expect(refusal.field).toBe(field);
  }
});

test('after a merge, the first response is the earliest answer in the joined thread', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const into = await makeTicket(t, brand);
  const from = await makeTicket(t, brand, { customer: into.customer, assignee: rep });
  t.clock.advance(HOUR);
  await makeReply(rep, from.path);
  t.clock.advance(HOUR);
  await makeReply(manager, into.path);
  await ok(owner.post(`${from.path}/merge`, { into: into.id }));
  expect((await ok(owner.get(`${brand.path}/insights`))).by_agent).toMatchObject([
    { user_id: rep.id, ...figures(1, h, 0, null) },
  ]);
  await expectRebuildToAgree();
});

test('days start where the zone says, whatever its clocks do', () => {
  const starts = (now: string, zone: string) =>
    lastDays(new Date(now), 2, zone).bounds.map((bound) => bound.toISOString().slice(5, 16));
  // 25 hours; a day with no midnight; a day with two; a quarter-hour offset; the furthest ahead.
  expect(starts('2026-10-25T12:00Z', 'Europe/Berlin')).toEqual(['10-23T22:00', '10-24T22:00', '10-25T23:00']);
  expect(starts('2024-09-08T12:00Z', 'America/Santiago')).toEqual([
    '09-07T04:00',
    '09-08T04:00',
    '09-09T03:00',
  ]);
  expect(starts('2024-11-03T12:00Z', 'America/Havana')).toEqual([
    '11-02T04:00',
    '11-03T04:00',
    '11-04T05:00',
  ]);
  expect(starts('2027-01-01T00:00Z', 'Asia/Kathmandu')).toEqual([
    '12-30T18:15',
    '12-31T18:15',
    '01-01T18:15',
  ]);
  expect(starts('2027-01-01T10:00Z', 'Pacific/Kiritimati')).toEqual([
    '12-31T10:00',
    '01-01T10:00',
    '01-02T10:00',
  ]);
});

test("a median is the database's own", async () => {
  const agrees = fc.asyncProperty(
    fc.array(fc.oneof(fc.nat(), fc.nat(3)), { maxLength: 400, size: 'max' }),
    async (values) => {
      const text =
        'select percentile_cont(0.5) within group (order by n) as middle from unnest($1::integer[]) n';
      expect((await t.engine.query(text, [values])).rows).toEqual([
        { middle: median(new Int32Array(values)) },
      ]);
    },
  );
  await fc.assert(agrees, { seed: 7, numRuns: 50 });
});

test('a ticket that is merged into its follow-up brings its wait along', async () => {
  const { brand, owner } = await makeTeam(t);
  const from = await makeTicket(t, brand);
  t.clock.advance(2 * HOUR);
  const into = await makeTicket(t, brand, { customer: from.customer });
  await ok(owner.post(`${from.path}/merge`, { into: into.id }));
  t.clock.advance(MINUTE);
  await makeReply(owner, into.path, 'Done', { status: 'resolved' });
  expect((await ok(owner.get(`${brand.path}/insights`))).totals).toMatchObject(
    figures(1, 121 * m, 1, 121 * m),
  );
  await expectRebuildToAgree();
});

test('the rating of a ticket in the trash does not count, nor once it is deleted', async () => {
  const { brand, owner } = await makeTeam(t);
  const [, spam] = [await makeRating(t, brand, owner, 5), await makeRating(t, brand, owner, 1)];
  const totals = async () => (await ok(owner.get(`${brand.path}/insights`))).totals;
  await moveToTrash(owner, spam.path);
  expect(await totals()).toMatchObject({ ratings: 1, average_rating: 5 });
  await ok(owner.delete(spam.path));
  expect(await totals()).toMatchObject({ ratings: 1, average_rating: 5 });
});

test("reopening and merging leave a past day's figures alone, and the backlog is the list of active tickets", async () => {
  const { brand, owner } = await makeTeam(t);
  const at = (day: number) => goTo(t, `2027-03-1${day}T12:00Z`, owner);
  const days = async () => (await ok(owner.get(`${brand.path}/insights?days=7`))).by_day;
  const setStatus = ({ path }: TestTicket, status: string) =>
    ok(owner.patch(`${path}/quick-update`, { status }));
  await at(0);
  const first = await makeTicket(t, brand);
  const another = () => makeTicket(t, brand, { customer: first.customer });
  const [waiting, settled] = [await another(), await another()];
  const steps = [
    () => setStatus(first, 'resolved'),
    () => setStatus(settled, 'resolved'),
    () => setStatus(first, 'in_progress'),
    () => ok(owner.post(`${waiting.path}/merge`, { into: first.id })),
    () => ok(owner.post(`${settled.path}/merge`, { into: first.id })),
    () => setStatus(first, 'closed'),
  ];
  const seen = [(await days()).at(-1)];
  for (const [day, step] of steps.entries()) {
    await at(day + 1);
    await step();
    const now = await days();
    expect(now.slice(-seen.length - 1, -1)).toEqual(seen);
    expect(now.at(-1).backlog).toBe((await ok(owner.get(`${brand.path}/tickets?status=active`))).total);
    seen.push(now.at(-1));
  }
  expect(seen.map(({ backlog }) => backlog)).toEqual([3, 2, 1, 2, 1, 1, 0]);
  await expectRebuildToAgree();
  expect(await days()).toEqual(seen);
});
