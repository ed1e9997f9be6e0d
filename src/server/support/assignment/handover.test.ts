import { expect, test } from 'vitest';
import { HOUR } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

// Each test starts on Monday 1 March 2027 at 12:00 UTC: 21:00 in Tokyo, and 4:00 in Los Angeles.
const t = useDesk({ perTest: true });

const daily = (time_zone: string, from: string, to: string) => ({
  time_zone,
  weekly: [{ days: [1, 2, 3, 4, 5, 6, 7], from, to }],
});

async function teamInShifts() {
  const team = await makeTeam(t);
  const { brand, owner, manager, rep } = team;
  await ok(rep.put(`${brand.path}/members/${rep.id}/shifts`, daily('Asia/Tokyo', '18:00', '02:00')));
  await ok(
    owner.put(`${brand.path}/members/${manager.id}/shifts`, daily('America/Los_Angeles', '09:00', '17:00')),
  );
  const stateOf = async ({ id }: { id: number }) =>
    (await ok(owner.get(`${brand.path}/shifts`))).members.find(({ user_id }: any) => user_id === id);
  const away = async () => (await ok(owner.get(`${brand.path}/queue-settings`))).away;
  return { ...team, stateOf, away };
}

async function pass(hours: number) {
  t.clock.advance(hours * HOUR);
  await t.sweep();
}

test("shifts set Away, each in the member's own zone", async () => {
  const { brand, manager, rep, stateOf, away } = await teamInShifts();
  expect(await away()).toEqual([manager.id]);
  expect(await stateOf(rep)).toMatchObject({ on_shift: true, until: '2027-03-01T17:00:00.000Z' });
  await pass(5);
  expect(await away()).toEqual([rep.id]);
  expect(await stateOf(rep)).toMatchObject({ on_shift: false, until: '2027-03-02T09:00:00.000Z' });
  await ok(rep.put(`${brand.path}/members/${rep.id}/shifts`, { time_zone: 'Asia/Tokyo', weekly: [] }));
  expect(await away()).toEqual([]);
  await t.expectRefusal(403, () =>
    rep.put(`${brand.path}/members/${manager.id}/shifts`, daily('UTC', '09:00', '17:00')),
  );
});

test('no shift brings back someone who is away by hand, and coming back early lasts to the end of the next shift', async () => {
  const { brand, manager, rep, stateOf, away } = await teamInShifts();
  await ok(rep.put(`${brand.path}/members/${rep.id}/away`, { away: true }));
  await ok(manager.put(`${brand.path}/members/${manager.id}/away`, { away: false }));
  expect(await stateOf(manager)).toMatchObject({ on_shift: true, until: '2027-03-02T01:00:00.000Z' });
  await pass(6);
  expect(await away()).toEqual([rep.id]);
  await pass(18);
  expect(await stateOf(manager)).toMatchObject({ on_shift: false, stays_away: false });
  expect(await stateOf(rep)).toMatchObject({ on_shift: false, stays_away: true, until: null });
});

test("a customer's reply to someone who is away returns the ticket to the queue, if the brand says so", async () => {
  const { brand, owner, manager, rep } = await teamInShifts();
  const set = (settings: object) => ok(owner.patch(`${brand.path}/queue-settings`, settings));
  const afterReplyTo = async (assignee: { id: number }) => {
    const ticket = await makeTicket(t, brand, { assignee });
    await makeReply(ticket.customer, ticket.portal);
    return ok(owner.get(ticket.path));
  };
  expect((await afterReplyTo(manager)).ticket.assigned_to).toBe(manager.id);
  await set({ requeue_when_away: true, assignment_mode: 'shared' });
  expect((await afterReplyTo(rep)).ticket.assigned_to).toBe(rep.id);
  const { ticket, activity } = await afterReplyTo(manager);
  expect(ticket.assigned_to).toBeNull();
  expect(activity).toMatchObject([{ kind: 'assignment', actor_name: null, to: null }]);
  expect((await t.imsTo(rep.uuid)).at(-1)).toContain(`replied to ticket #${ticket.id}`);
  await set({ assignment_mode: 'round_robin' });
  expect([owner.id, rep.id]).toContain((await afterReplyTo(manager)).ticket.assigned_to);
});
