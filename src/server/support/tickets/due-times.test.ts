import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { tickets } from './schema.ts';
import { makeReply, makeTeam, makeTicket, ok } from './testing/factories.ts';

// Each test starts on Monday 1 March 2027, at 7:00 in New York.
const t = useDesk({ perTest: true });

const OFFICE = {
  time_zone: 'America/New_York',
  weekly: [1, 2, 3, 4, 5].map((day) => ({ day, from: '09:00', to: '17:00' })),
  holidays: [],
};
const march = (time: string) => `2027-03-${time}:00.000Z`;

test('a due time follows the wait, the hours and the promise, for the team and the customer alike', async () => {
  const { brand, owner } = await makeTeam(t);
  const ticket = await makeTicket(t, brand);
  const expectDue = async (due_at: string | null, is_overdue = false) => {
    expect((await ok(owner.get(ticket.path))).ticket).toMatchObject({ due_at, is_overdue });
    expect((await ok(owner.get(`${brand.path}/tickets`))).tickets).toMatchObject([{ due_at, is_overdue }]);
    expect((await ok(ticket.customer.get(ticket.portal))).ticket.due_at).toBe(due_at);
  };
  await expectDue(march('02T12:00'));
  await ok(owner.put(`${brand.path}/business-hours`, OFFICE));
  await expectDue(march('03T22:00'));
  await ok(owner.patch(`${brand.path}/queue-settings`, { response_hours: 2 }));
  await expectDue(march('01T16:00'));
  expect((await ok(t.client().get(`${brand.path}/landing-page`))).brand).toMatchObject({
    has_business_hours: true,
    answer_by: march('01T16:00'),
  });

  t.clock.advance(3 * HOUR);
  await makeReply(ticket.customer, ticket.portal);
  await expectDue(march('01T16:00'));
  t.clock.advance(6 * HOUR);
  await expectDue(march('01T16:00'), true);
  await ok(owner.patch(`${ticket.path}/quick-update`, { status: 'resolved' }));
  await expectDue(null);
  await ok(owner.patch(`${ticket.path}/quick-update`, { status: 'pending' }));
  await expectDue(march('01T16:00'), true);
  await makeReply(owner, ticket.path);
  await expectDue(null);
  await makeReply(ticket.customer, ticket.portal);
  await expectDue(march('02T15:00'));
  await ok(owner.put(`${brand.path}/business-hours`, { ...OFFICE, holidays: ['2027-03-02'] }));
  await expectDue(march('03T15:00'));
  await ok(owner.put(`${brand.path}/business-hours`, { ...OFFICE, weekly: [] }));
  await expectDue(march('01T23:00'));
  await ok(owner.patch(`${brand.path}/queue-settings`, { response_hours: null }));
  await expectDue(null);
});

test('a ticket that was stored by the old hours just as they changed is put right', async () => {
  const brand = await makeBrand(t);
  const ticket = await makeTicket(t, brand);
  await ok(brand.owner.put(`${brand.path}/business-hours`, OFFICE));
  await t.db
    .update(tickets)
    .set({ due_at: new Date(march('02T12:00')) })
    .where(eq(tickets.id, ticket.id));
  t.clock.advance(6 * MINUTE);
  await t.sweep();
  expect((await ok(brand.owner.get(ticket.path))).ticket.due_at).toBe(march('03T22:00'));
});

test('hours are read back tidied, and bad ones and clashes are refused', async () => {
  const { owner, path } = await makeBrand(t);
  const put = (hours: object) => owner.put(`${path}/business-hours`, { ...OFFICE, ...hours });
  expect(await ok(owner.get(`${path}/business-hours`))).toMatchObject({ weekly: [], is_open: true });
  await ok(
    put({
      weekly: [{ days: [7, '6'], from: '9:30', to: '24:00' }],
      holidays: ['2027-12-25', '2027-01-01', '2027-12-25'],
    }),
  );
  expect(await ok(owner.get(`${path}/business-hours`))).toMatchObject({
    weekly: [6, 7].map((day) => ({ day, from: '09:30', to: '24:00' })),
    holidays: ['2027-01-01', '2027-12-25'],
    is_open: false,
  });
  const period = (change: object) => ({ weekly: [{ day: 1, from: '09:00', to: '17:00', ...change }] });
  const periods = [
    { day: 0 },
    { day: 8 },
    { day: undefined },
    { from: '25:00' },
    { to: '9am' },
    { to: '09:00' },
    { to: '09:01' },
  ];
  for (const bad of [{ time_zone: 'Mars/Olympus' }, { holidays: ['2027-02-30'] }, ...periods.map(period)])
    await t.expectRefusal(400, () => put(bad));
  await t.expectRefusal(409, () => put({ previous: { holidays: [] }, holidays: ['2027-05-01'] }));
});
