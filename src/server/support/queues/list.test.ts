import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { NOTHING_TO_ARCHIVE } from '#contracts/support/queues/list.ts';
import { members } from '#server/brands/brand/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { makeTeam, makeTicket, moveToTrash, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

describe('a brand with a ticket in every status', () => {
  let team: Awaited<ReturnType<typeof makeTeam>>;
  const subjects = async (query: string, reader = team.owner) =>
    (await ok(reader.get(`${team.brand.path}/tickets?${query}`))).tickets
      .map(({ subject }: any) => subject)
      .join('');

  beforeAll(async () => {
    team = await makeTeam(t);
    const { brand, rep, owner } = team;
    const zoe = await makeCustomer(t, brand, { avatar: await makeAvatar(t, 'zoe') });
    for (const options of [
      { subject: 'A', status: 'open', priority: 'high', assignee: rep, customer: zoe },
      { subject: 'b', status: 'resolved', priority: 'high', assignee: owner },
      { subject: 'C', status: 'pending', priority: 'low', assignee: null },
      { subject: 'D', status: 'closed', priority: 'high', assignee: rep },
      { subject: 'E', status: 'in_progress', assignee: owner },
      { subject: 'F', status: 'archived', priority: 'high', assignee: rep },
      { subject: 'G', status: 'trash', assignee: rep },
    ] as const) {
      t.clock.advance(MINUTE);
      const ticket = await makeTicket(t, brand, options);
      if (options.subject === 'E') await ok(owner.patch(`${ticket.path}/mark-read`));
    }
  });

  test.each([
    ['', 'EDCbA'],
    ['status=&priority=&search=', 'EDCbA'],
    ['status=active', 'ECA'],
    ['status=archived', 'F'],
    ['status=trash', 'G'],
    ['urgent=true', 'bA'],
    ['unread=true', 'DCbA'],
    ['priority=high', 'DbA'],
    ['assigned_to=me', 'Eb'],
    ['assigned_to=unassigned', 'C'],
    ['sort=status', 'CAEbD'],
    ['sort=-priority', 'DbAEC'],
    ['sort=subject', 'AbCDE'],
    ['sort=-customer&limit=1', 'A'],
    ['sort=id&limit=2&page=2', 'CD'],
    ['page=9', ''],
  ])('?%s lists %s', async (query, expected) => {
    expect(await subjects(query)).toBe(expected);
  });

  test('a representative sees their own tickets, and never the archive or the trash', async () => {
    expect(await subjects('', team.rep)).toBe('DA');
    for (const query of ['status=archived', 'status=trash', `assigned_to=${team.owner.id}`]) {
      expect(await subjects(query, team.rep)).toBe('');
    }
  });

  test('totals and figures count what the reader may see', async () => {
    const { brand, owner, rep } = team;
    expect(await ok(owner.get(`${brand.path}/tickets?limit=2&page=2`))).toMatchObject({ total: 5, page: 2 });
    const figures = async (reader: typeof rep) => (await ok(reader.get(`${brand.path}/tickets/stats`))).stats;
    expect(await figures(owner)).toEqual({
      total: 6,
      mine: 2,
      open: 3,
      unread: 4,
      urgent: 2,
      in_progress: 1,
      archived: 1,
      trash: 1,
      queues: { needs_reply: 3, mine: 1, unassigned: 1, snoozed: 0 },
    });
    expect(await figures(rep)).toEqual({
      total: 2,
      mine: 2,
      open: 1,
      unread: 2,
      urgent: 1,
      in_progress: 0,
      archived: 0,
      trash: 0,
      queues: { needs_reply: 1, mine: 1, unassigned: 0, snoozed: 0 },
    });
  });
});

test('a ticket out of reach answers 404 on every route', async () => {
  const { brand, rep, owner } = await makeTeam(t);
  const foreign = await makeTicket(t, await makeBrand(t));
  for (const [caller, id] of [
    [rep, (await makeTicket(t, brand)).id],
    [rep, (await makeTicket(t, brand, { assignee: rep, status: 'archived' })).id],
    [owner, foreign.id],
  ] as const) {
    const path = `${brand.path}/tickets/${id}`;
    for (const tail of ['', '/replies', '/internal-notes'])
      await t.expectRefusal(404, () => caller.get(path + tail));
    await t.expectRefusal(404, () => caller.get(`/api/tickets/${id}/brand`));
    await t.expectRefusal(404, () => caller.patch(`${path}/quick-update`, { priority: 'low' }));
    await t.expectRefusal(404, () => caller.patch(`${path}/mark-read`));
    await t.expectRefusal(404, () => caller.post(`${path}/replies`, { message: 'Hello' }));
    await t.expectRefusal(404, () => caller.post(`${path}/internal-notes`, { noteText: 'Hello' }));
  }
});

test('of three unread tickets one is reassigned and one trashed: every count says one, and every tab hears', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const elsewhere = await makeBrand(t);
  await t.db
    .insert(members)
    .values({ brand_id: elsewhere.id, user_id: rep.id, role: 'representative', joined_at: t.clock.now() });
  const mine = () => makeTicket(t, brand, { assignee: rep });
  const [moved, trashed, kept] = [await mine(), await mine(), await mine()];
  const others = await makeTicket(t, brand);
  const tabs = [await openSocket(t, rep.token), await openSocket(t, rep.token)];

  await ok(owner.patch(`${moved.path}/quick-update`, { assigned_to: manager.id }));
  await moveToTrash(owner, trashed.path);
  await ok(owner.patch(`${others.path}/quick-update`, { priority: 'high' }));
  await ok(owner.patch(`${moved.path}/quick-update`, { priority: 'high' }));

  expect(await ok(rep.get(`${brand.path}/tickets/unread-count`))).toEqual({ count: 1 });
  expect(await ok(rep.get(`${brand.path}/tickets?unread=true`))).toMatchObject({
    total: 1,
    tickets: [{ id: kept.id }],
  });
  expect((await ok(rep.get('/api/tickets/unread-counts'))).brands).toEqual([
    { brand_id: brand.id, count: 1 },
    { brand_id: elsewhere.id, count: 0 },
  ]);
  for (const tab of tabs) {
    expect(await tab.received()).toEqual(
      [moved, trashed].map(({ id }) => ({ type: 'ticket', brandId: brand.id, ticketId: id })),
    );
  }
});

describe('bulk actions', () => {
  test('answer for each row, and a refusal holds up no other', async () => {
    const { brand, rep } = await makeTeam(t);
    const own = await makeTicket(t, brand, { assignee: rep });
    const closed = await makeTicket(t, brand, { assignee: rep, status: 'closed' });
    const hidden = await makeTicket(t, brand);
    const ids = [closed.id, hidden.id, own.id, own.id];
    const answer = await ok(
      rep.post(`${brand.path}/tickets/bulk`, { action: 'update', ids, changes: { status: 'resolved' } }),
    );
    expect(answer).toEqual({
      success: false,
      message: '1 ticket updated',
      results: [
        {
          id: closed.id,
          success: false,
          error: 'Only a manager or higher can change the status of a closed ticket.',
        },
        { id: hidden.id, success: false, error: 'Ticket not found or access denied' },
        { id: own.id, success: true },
      ],
    });
    expect((await ok(rep.get(own.path))).ticket.status).toBe('resolved');
  });

  test("a manager's actions are refused to a representative", async () => {
    const { brand, rep } = await makeTeam(t);
    const { id } = await makeTicket(t, brand, { assignee: rep });
    for (const request of [
      { action: 'trash' },
      { action: 'archive' },
      { action: 'unarchive' },
      { action: 'delete' },
      { action: 'update', changes: { assigned_to: null } },
    ]) {
      await t.expectRefusal(403, () => rep.post(`${brand.path}/tickets/bulk`, { ids: [id], ...request }));
    }
  });

  test('archive and unarchive each go one way, however often, and only the trash is deleted', async () => {
    const { brand, manager } = await makeTeam(t);
    const bulk = (action: string, ...rows: { id: number }[]) =>
      manager.post(`${brand.path}/tickets/bulk`, { action, ids: rows.map(({ id }) => id) });
    const statusOf = async ({ path }: { path: string }) => (await manager.get(path)).body.ticket?.status;
    const pending = await makeTicket(t, brand);
    const closed = await makeTicket(t, brand, { status: 'closed' });
    const archived = await makeTicket(t, brand, { status: 'archived' });

    expect((await t.expectRefusal(409, () => bulk('archive', pending))).error).toBe(NOTHING_TO_ARCHIVE);
    for (const [action, status] of [
      ['archive', 'archived'],
      ['archive', 'archived'],
      ['unarchive', 'closed'],
      ['unarchive', 'closed'],
    ] as const) {
      await ok(bulk(action, pending, closed, archived));
      expect(await Promise.all([pending, closed, archived].map(statusOf))).toEqual([
        'pending',
        status,
        status,
      ]);
    }

    await ok(bulk('trash', closed));
    await ok(bulk('trash', closed));
    await t.expectRefusal(409, () => bulk('unarchive', closed));
    expect(await statusOf(closed)).toBe('trash');
    await ok(bulk('delete', pending, closed));
    expect(await Promise.all([pending, closed].map(statusOf))).toEqual(['pending', undefined]);
  });
});

test("the dashboard's total is the length of a list", async () => {
  const { brand, owner } = await makeTeam(t);
  for (const status of ['pending', 'archived', 'trash'] as const) await makeTicket(t, brand, { status });
  expect((await ok(owner.get(`${brand.path}/tickets/stats`))).stats.total).toBe(2);
  expect(await ok(owner.get(`${brand.path}/tickets?status=all`))).toMatchObject({
    total: 2,
    tickets: { length: 2 },
  });
});
