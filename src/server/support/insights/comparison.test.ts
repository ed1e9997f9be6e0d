import { expect, test } from 'vitest';
import { goTo } from '#server/billing/subscriptions/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeRating, makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('the period before, the hours of the week and the tickets behind a figure, across a change of the clocks', async () => {
  // Los Angeles goes from -08:00 to -07:00 on Sunday 14 March 2027.
  const { brand, owner, manager, rep } = await makeTeam(t);
  const at = (time: string) => goTo(t, `2027-03-${time}`, owner, manager, rep);
  const openAt = async (time: string) => (await at(time), makeTicket(t, brand, { assignee: rep }));

  await openAt('02T23:59-08:00'); // Before both periods.
  await at('03T00:00-08:00');
  await makeRating(t, brand, rep, 3);
  await openAt('09T11:59-08:00');
  await openAt('09T12:01-08:00'); // Later in its day than now is in today.
  const saturday = await openAt('13T23:30-08:00');
  const sunday = await openAt('14T03:10-07:00');
  await makeReply(manager, sunday.path, 'Done', { status: 'resolved' });
  await at('15T00:10-07:00');
  const monday = await makeRating(t, brand, rep, 5);
  await makeReply(sunday.customer, sunday.portal, 'Not quite');
  await at('16T12:00-07:00');

  const tz = 'America/Los_Angeles';
  const { previous, totals, by_hour } = await ok(
    owner.get(`${brand.path}/insights?days=7&tz=${tz}&with=comparison`),
  );
  expect(previous).toMatchObject({ created: 2, resolved: 1, ratings: 1, average_rating: 3, backlog: 3 });
  expect(totals).toMatchObject({ created: 3, resolved: 2, ratings: 1, average_rating: 5, backlog: 5 });
  const [SATURDAY_23, SUNDAY_3] = [5 * 24 + 23, 6 * 24 + 3];
  expect(by_hour).toEqual(
    Array.from({ length: 168 }, (_, hour) => Number([0, SATURDAY_23, SUNDAY_3].includes(hour))),
  );

  const list = `${brand.path}/tickets?status=all&sort=id&tz=${tz}`;
  for (const [query, behind] of [
    ['created', [saturday, sunday, monday]],
    [`created&hour=${SUNDAY_3}`, [sunday]],
    ['created&search=quite', [sunday]],
    ['answered', [sunday, monday]],
    [`answered&by=${rep.id}`, [monday]],
    ['resolved', [sunday, monday]],
    [`resolved&by=${manager.id}`, [sunday]],
    ['rated&stars=5', [monday]],
    ['rated&stars=3', []],
  ] as const) {
    const page = await ok(owner.get(`${list}&from=2027-03-10&to=2027-03-16&counted=${query}`));
    expect(page, query).toMatchObject({ total: behind.length, tickets: behind.map(({ id }) => ({ id })) });
  }
  for (const days of [
    '',
    '&from=2027-03-10',
    '&from=2027-03-10&to=2027-03-09',
    '&from=2020-01-01&to=2027-03-09',
    '&from=2027-02-30&to=2027-03-09',
  ])
    await t.expectRefusal(400, () => owner.get(`${list}&counted=created${days}`));
});
