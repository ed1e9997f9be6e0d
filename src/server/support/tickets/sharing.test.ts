import { and, eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { STATUSES } from '#contracts/support/tickets/status.ts';
import { members } from '#server/brands/brand/schema.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeCustomer, makeMember, type TestUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { tickets } from './schema.ts';
import { makeReply, makeTeam, makeTicket, ok } from './testing/factories.ts';

const t = useDesk();

async function makeColleagues(settings: object) {
  const team = await makeTeam(t);
  const { brand, owner } = team;
  const set = (body: object) => ok(owner.patch(`${brand.path}/queue-settings`, body));
  await set(settings);
  return { ...team, set, colleague: await makeMember(t, brand, 'representative') };
}

const mention = (author: TestUser, path: string, { name }: TestUser) =>
  ok(author.post(`${path}/internal-notes`, { noteText: `Please look, @${name}` }));
const bell = async (user: TestUser) =>
  (await ok(user.get('/api/notifications'))).notifications.map(({ message }: any) => message);

test('one rule serves the ticket, its purchases, the list, search and every count, under each mix of settings', async () => {
  const { brand, rep, colleague, set } = await makeColleagues({ assignment_mode: 'fixed' });
  const all = [];
  for (const status of ['pending', 'closed', 'archived', 'trash'] as const)
    for (const assignee of [rep, colleague, null])
      for (const isShared of [true, false]) {
        const { id, path } = await makeTicket(t, brand, { status, assignee, subject: 'Needle' });
        await t.db
          .update(tickets)
          .set({ shared_with: [isShared ? rep.id : colleague.id] })
          .where(eq(tickets.id, id));
        all.push({ id, path, status, assignee, isShared });
      }
  const listed = async (query: string) => {
    const page = await ok(rep.get(`${brand.path}/tickets?${query}`));
    expect(page.total, query).toBe(page.tickets.length);
    return page.tickets.map(({ id }: any) => id).toSorted((a: number, b: number) => a - b);
  };

  for (let mix = 0; mix < 8; mix++) {
    const [queue, readAll, mentions] = [1, 2, 4].map((bit) => (mix & bit) > 0);
    await set({
      assignment_mode: queue ? 'shared' : 'fixed',
      representatives_read_all: readAll,
      mentions_give_access: mentions,
    });
    const visible = all.filter(
      ({ status, assignee, isShared }) =>
        ['pending', 'closed'].includes(status) &&
        (readAll || assignee === rep || (queue && !assignee) || (mentions && isShared)),
    );
    const ids = visible.map(({ id }) => id);
    for (const { id, path } of all)
      for (const tail of ['', '/purchases'])
        expect((await rep.get(path + tail)).status).toBe(ids.includes(id) ? 200 : 404);
    for (const query of ['', 'status=all', 'status=all&search=needle', 'sort=id'])
      expect(await listed(query), query).toEqual(ids);
    for (const status of STATUSES)
      expect(await listed(`status=${status}`)).toEqual(
        visible.filter((one) => one.status === status).map(({ id }) => id),
      );
    expect((await ok(rep.get(`${brand.path}/tickets/stats`))).stats).toMatchObject({
      total: ids.length,
      unread: ids.length,
      archived: 0,
      trash: 0,
    });
    expect((await ok(rep.get('/api/tickets/unread-counts'))).brands).toEqual([
      { brand_id: brand.id, count: ids.length },
    ]);
  }
});

test("a reader of a colleague's ticket adds notes, and changes nothing else", async () => {
  const { brand, rep, colleague } = await makeColleagues({ representatives_read_all: true });
  const { id, path, customer, portal } = await makeTicket(t, brand, { assignee: rep });
  const { id: purchase_id } = await makeSale(brand, customer);
  const earlier = await makeReply(rep, path);
  await ok(rep.patch(`${path}/quick-update`, { assigned_to: colleague.id }));
  await makeReply(customer, portal);

  const { ticket, replies } = await ok(rep.get(path));
  expect(ticket.can).toMatchObject({
    work: false,
    statuses: [],
    reply: false,
    snooze: false,
    pass: true,
    assign: false,
    handBack: false,
  });
  expect(replies[0]).toMatchObject({ edit: { canEdit: false }, can_resend: false });
  for (const call of [
    () => rep.post(`${path}/replies`, { message: 'Text' }),
    () => rep.post(`${path}/replies`, { message: 'Text', is_internal: true }),
    () => rep.patch(earlier.path, { body: 'Edited' }),
    () => rep.post(`${earlier.path}/resend`),
    () => rep.patch(`${path}/mark-unread`),
    () => rep.post(`${path}/redeliveries`, { purchase_id }),
    () => rep.post(`${path}/refunds`, { purchase_id, amount_l: 1 }),
    ...[
      { status: 'resolved' },
      { priority: 'high' },
      { add_tags: ['x'] },
      { assigned_to: null },
      { assigned_to: rep.id, priority: 'high' },
    ].map((body) => () => rep.patch(`${path}/quick-update`, body)),
  ])
    await t.expectRefusal(403, call);
  for (const [tail, body] of [
    ['bulk', { action: 'mark_read' }],
    ['bulk', { action: 'update', changes: { status: 'resolved' } }],
    ['bulk-reply', { message: 'Text' }],
  ] as const)
    expect(
      (await ok(rep.post(`${brand.path}/tickets/${tail}`, { ...body, ids: [id] }))).results,
    ).toMatchObject([{ success: false }]);

  expect((await ok(rep.patch(`${path}/mark-read`))).ticket.is_unread).toBe(true);
  await ok(rep.post(`${path}/internal-notes`, { noteText: 'They wrote to me last week.' }));
  expect((await ok(rep.patch(`${path}/quick-update`, { assigned_to: rep.id }))).ticket.can.work).toBe(true);
});

test('passing is off by default, ends with closing, and reading all brings no more alerts', async () => {
  const { brand, rep, colleague, set } = await makeColleagues({ assignment_mode: 'fixed' });
  const pass = ({ path }: { path: string }) =>
    rep.patch(`${path}/quick-update`, { assigned_to: colleague.id });
  const own = await makeTicket(t, brand, { assignee: rep });
  await t.expectRefusal(403, () => pass(own));
  await set({ representatives_read_all: true });
  await ok(pass(own));
  expect(await bell(colleague)).toEqual([
    expect.stringContaining(`${rep.name} assigned ticket #${own.id} to you`),
  ]);
  const closed = await makeTicket(t, brand, { assignee: rep, status: 'closed' });
  await t.expectRefusal(409, () => pass(closed));

  const nobodys = await makeTicket(t, brand, { assignee: null });
  const socket = await openSocket(t, rep.token);
  await makeReply(nobodys.customer, nobodys.portal);
  expect(await bell(rep)).toEqual([]);
  expect(await socket.received()).toContainEqual({ type: 'ticket', brandId: brand.id, ticketId: nobodys.id });
  await ok(rep.post(`${nobodys.path}/claim`));
});

test('a mention gives access to that ticket alone, until it is ended', async () => {
  const { brand, owner, rep, colleague, set } = await makeColleagues({ assignment_mode: 'fixed' });
  const third = await makeMember(t, brand, 'representative');
  const customer = await makeCustomer(t, brand);
  const { id, path, portal } = await makeTicket(t, brand, { assignee: rep, customer });
  await makeTicket(t, brand, { assignee: rep, customer });
  expect((await mention(rep, path, colleague)).warning).toContain('cannot see this ticket');

  await set({ mentions_give_access: true });
  await t.expectRefusal(404, () => colleague.get(path));
  const seenByCustomer = await ok(customer.get(portal));
  const socket = await openSocket(t, colleague.token);
  expect((await mention(rep, path, colleague)).warning).toBeUndefined();
  expect(await socket.received()).toContainEqual({ type: 'ticket', brandId: brand.id, ticketId: id });
  expect(await bell(colleague)).toEqual([expect.stringContaining('mentioned you')]);
  expect(await ok(colleague.get(path))).toMatchObject({
    ticket: { can: { work: false, pass: false, claim: false } },
    shared_with: [colleague.id],
    activity: [{ kind: 'sharing', actor_name: rep.name, to: colleague.name }],
    customer: { total: 0 },
  });
  expect(await ok(customer.get(portal))).toEqual(seenByCustomer);

  expect((await mention(colleague, path, third)).warning).toContain('cannot see this ticket');
  await t.expectRefusal(409, () => colleague.patch(`${path}/quick-update`, { assigned_to: colleague.id }));
  await makeReply(rep, path, `@${third.name}`, { is_internal: true });
  await t.expectRefusal(403, () => colleague.delete(`${path}/readers/${third.id}`));
  await ok(owner.patch(`${path}/quick-update`, { assigned_to: null }));
  await t.expectRefusal(403, () => colleague.post(`${path}/claim`));

  await ok(owner.delete(`${path}/readers/${colleague.id}`));
  await t.expectRefusal(404, () => colleague.get(path));
  expect(await bell(colleague)).toEqual([]);
  await ok(third.get(path));
});

test('access follows a merge, and does not outlast leaving the team', async () => {
  const { brand, owner, rep } = await makeColleagues({ mentions_give_access: true });
  const from = await makeTicket(t, brand);
  const into = await makeTicket(t, brand, { customer: from.customer });
  await mention(owner, from.path, rep);
  await ok(owner.post(`${from.path}/merge`, { into: into.id }));
  await ok(rep.get(into.path));

  const [row] = await t.db
    .select()
    .from(members)
    .where(and(eq(members.brand_id, brand.id), eq(members.user_id, rep.id)));
  const { ticket, activity } = await ok(owner.get(into.path));
  await ok(owner.delete(`${brand.path}/members/${rep.id}`));
  expect(await ok(owner.get(into.path))).toMatchObject({ ticket, activity, shared_with: [] });
  await t.db.insert(members).values(row!);
  expect((await ok(rep.get(`${brand.path}/tickets`))).total).toBe(0);
});
