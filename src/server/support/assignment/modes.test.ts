import { describe, expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeMember, type TestUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

async function teamWith(assignment_mode: string) {
  const team = await makeTeam(t);
  const { brand, owner } = team;
  const setMode = (mode: string) =>
    ok(owner.patch(`${brand.path}/queue-settings`, { assignment_mode: mode }));
  await setMode(assignment_mode);
  return {
    ...team,
    setMode,
    setAway: (by: TestUser, who: TestUser, away: boolean) =>
      by.put(`${brand.path}/members/${who.id}/away`, { away }),
    nextGoesTo: async () => (await ok(owner.get((await makeTicket(t, brand)).path))).ticket.assigned_to,
  };
}

describe('round-robin', () => {
  test('takes turns, skips who is away, and falls back to the owner', async () => {
    const { brand, owner, manager, rep, setAway, nextGoesTo } = await teamWith('round_robin');
    const expectTurns = async (...members: TestUser[]) => {
      for (const member of members) expect(await nextGoesTo()).toBe(member.id);
    };
    await expectTurns(owner, manager, rep, owner);
    await ok(setAway(manager, manager, true));
    await expectTurns(rep, owner, rep);
    await ok(setAway(manager, manager, false));
    await expectTurns(manager, owner, rep);
    await t.expectRefusal(403, () => setAway(rep, manager, true));
    for (const member of [owner, manager, rep]) await ok(setAway(manager, member, true));
    expect((await ok(rep.get(`${brand.path}/queue-settings`))).away).toHaveLength(3);
    await expectTurns(owner, owner);
  });

  test('shares out tickets that arrive at once', async () => {
    const { owner, manager, rep, nextGoesTo } = await teamWith('round_robin');
    const assignees = await Promise.all(Array.from({ length: 6 }, nextGoesTo));
    expect(assignees.toSorted((a, b) => a - b)).toEqual([owner, manager, rep].flatMap(({ id }) => [id, id]));
  });
});

describe('the shared queue', () => {
  test('shows a representative unassigned tickets everywhere, and only while it is on', async () => {
    const { brand, manager, rep, setMode } = await teamWith('shared');
    const socket = await openSocket(t, rep.token);
    const ticket = await makeTicket(t, brand, { subject: 'Lantern' });
    await makeTicket(t, brand, { subject: 'Lantern', assignee: manager });
    await makeTicket(t, brand, { subject: 'Lantern', status: 'archived' });
    const sight = async () => [
      (await rep.get(ticket.path)).status,
      (await ok(rep.get(`${brand.path}/tickets?search=lantern`))).total,
      (await ok(rep.get(`${brand.path}/tickets/stats`))).stats.queues.unassigned,
      (await ok(rep.get(`${brand.path}/tickets/unread-count`))).count,
      (await ok(rep.get('/api/notifications'))).total,
    ];
    expect(await sight()).toEqual([200, 1, 1, 1, 1]);
    expect(await socket.received()).toContainEqual({
      type: 'ticket',
      brandId: brand.id,
      ticketId: ticket.id,
    });
    await setMode('fixed');
    expect(await sight()).toEqual([404, 0, 0, 0, 0]);
    await t.expectRefusal(404, () => rep.post(`${ticket.path}/claim`));
  });

  test('of two who claim at once, one wins and the other is told', async () => {
    const { brand, manager, rep } = await teamWith('shared');
    const rival = await makeMember(t, brand, 'representative');
    const ticket = await makeTicket(t, brand);
    const answers = await Promise.all([rep, rival].map((who) => who.post(`${ticket.path}/claim`)));
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    const [winner, loser] = answers[0]!.status === 200 ? [rep, rival] : [rival, rep];
    expect((await ok(manager.get(ticket.path))).ticket.assigned_to).toBe(winner.id);
    const refusal = await t.expectRefusal(409, () =>
      loser.patch(`${ticket.path}/quick-update`, { assigned_to: loser.id }),
    );
    expect(refusal).toEqual({
      error: 'Someone else has already claimed this ticket.',
      code: 'already_claimed',
    });
    await t.expectRefusal(409, () => manager.post(`${ticket.path}/claim`));
    await t.expectRefusal(404, () => loser.patch(`${ticket.path}/quick-update`, { assigned_to: null }));
  });

  test('answering claims a ticket, which can be handed back but not handed on', async () => {
    const { brand, manager, rep, setMode } = await teamWith('shared');
    const ticket = await makeTicket(t, brand);
    const assign = (assigned_to: number | null) => rep.patch(`${ticket.path}/quick-update`, { assigned_to });
    await makeReply(rep, ticket.path, 'A look', { is_internal: true });
    expect((await ok(rep.get(ticket.path))).ticket).toMatchObject({
      assigned_to: null,
      can: { claim: true },
    });
    await makeReply(rep, ticket.path);
    expect((await ok(rep.get(ticket.path))).ticket).toMatchObject({
      assigned_to: rep.id,
      can: { handBack: true },
    });
    await t.expectRefusal(403, () => assign(manager.id));
    expect((await ok(assign(null))).ticket.assigned_to).toBeNull();
    expect((await ok(manager.get('/api/notifications'))).notifications[0].message).toContain(
      'returned ticket',
    );
    await ok(assign(rep.id));
    await setMode('round_robin');
    await t.expectRefusal(403, () => assign(null));
  });

  test('a closed ticket is neither claimed nor handed back, though a manager may assign it', async () => {
    const { brand, manager, rep } = await teamWith('shared');
    const { path } = await makeTicket(t, brand, { status: 'closed' });
    const assign = (by: TestUser, assigned_to: number | null) =>
      by.patch(`${path}/quick-update`, { assigned_to });
    for (const member of [rep, manager]) await t.expectRefusal(409, () => member.post(`${path}/claim`));
    await t.expectRefusal(409, () => assign(rep, rep.id));
    await ok(assign(manager, rep.id));
    await t.expectRefusal(409, () => assign(rep, null));
  });
});
