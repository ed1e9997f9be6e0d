import { readFile } from 'node:fs/promises';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, later, MINUTE } from '#contracts/platform/time.ts';
import { QUEUES } from '#contracts/support/queues/rules.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, type TestBrand, type TestUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { tickets } from '../tickets/schema.ts';
import { makeReply, makeTeam, makeTicket, ok, type TestTicket } from '../tickets/testing/factories.ts';

const t = useDesk();

const listed = async (brand: TestBrand, query: string, reader: TestUser = brand.owner) =>
  (await ok(reader.get(`${brand.path}/tickets?${query}`))).tickets.map(({ id }: TestTicket) => id);
const update = (who: TestUser, ticket: TestTicket, changes: object) =>
  who.patch(`${ticket.path}/quick-update`, changes);
const inAnHour = () => later(t.clock.now(), HOUR).toISOString();

describe('queues', () => {
  test('Needs reply starts with the longest wait, which only a public reply ends', async () => {
    const { brand, owner } = await makeTeam(t);
    const first = await makeTicket(t, brand);
    t.clock.advance(MINUTE);
    const second = await makeTicket(t, brand);
    await makeTicket(t, brand, { status: 'resolved' });
    t.clock.advance(MINUTE);
    await makeReply(first.customer, first.portal, 'Hello?');
    await makeReply(owner, first.path, 'Checking', { is_internal: true });
    expect(await listed(brand, 'queue=needs_reply')).toEqual([first.id, second.id]);
    expect(await listed(brand, 'queue=needs_reply&sort=-id')).toEqual([second.id, first.id]);

    await makeReply(owner, first.path);
    expect(await listed(brand, 'queue=needs_reply')).toEqual([second.id]);
    await makeReply(first.customer, first.portal);
    expect(await listed(brand, 'queue=needs_reply')).toEqual([second.id, first.id]);

    await ok(update(owner, second, { status: 'resolved' }));
    t.clock.advance(MINUTE);
    await makeReply(second.customer, second.portal);
    expect(await listed(brand, 'queue=needs_reply')).toEqual([first.id, second.id]);
  });

  test('a wait is flagged once it is past the promise', async () => {
    const { brand, owner } = await makeTeam(t);
    const promise = (response_hours: unknown) =>
      owner.patch(`${brand.path}/queue-settings`, { response_hours });
    const ticket = await makeTicket(t, brand);
    const isOverdue = async () => (await ok(owner.get(ticket.path))).ticket.is_overdue;
    await ok(promise(2));
    t.clock.advance(2 * HOUR);
    expect(await isOverdue()).toBe(false);
    t.clock.advance(MINUTE);
    expect(await isOverdue()).toBe(true);
    await ok(promise(null));
    expect(await isOverdue()).toBe(false);
    for (const bad of [0, 721, 1.5, 'soon']) await t.expectRefusal(400, () => promise(bad));
  });

  test('each count equals its list, for each reader', async () => {
    const { brand, owner, rep } = await makeTeam(t);
    await makeTicket(t, brand, { assignee: null });
    await makeTicket(t, brand, { assignee: null, status: 'closed' });
    await makeTicket(t, brand, { assignee: rep });
    await makeReply(rep, (await makeTicket(t, brand, { assignee: rep })).path);
    await ok(update(owner, await makeTicket(t, brand), { snoozed_until: inAnHour() }));
    for (const [reader, expected] of [
      [owner, { needs_reply: 2, mine: 0, unassigned: 1, snoozed: 1 }],
      [rep, { needs_reply: 1, mine: 2, unassigned: 0, snoozed: 0 }],
    ] as const) {
      expect((await ok(reader.get(`${brand.path}/tickets/stats`))).stats.queues).toEqual(expected);
      for (const queue of QUEUES)
        expect(await listed(brand, `queue=${queue}`, reader)).toHaveLength(expected[queue]);
    }
  });

  test('the migration works out the waits that the desk would have kept', async () => {
    const { brand, owner } = await makeTeam(t);
    for (const turns of ['', 'c', 's', 'i', 'scc', 'scic', 'scs']) {
      const ticket = await makeTicket(t, brand);
      for (const turn of turns) {
        t.clock.advance(MINUTE);
        if (turn === 'c') await makeReply(ticket.customer, ticket.portal);
        else await makeReply(owner, ticket.path, 'Text', { is_internal: turn === 'i' });
      }
    }
    const ours = eq(tickets.brand_id, brand.id);
    const waits = () =>
      t.db.select({ since: tickets.waiting_since }).from(tickets).where(ours).orderBy(tickets.id);
    const kept = await waits();
    expect(kept.map(({ since }) => since !== null)).toEqual([true, true, false, true, true, true, false]);
    await t.db.update(tickets).set({ waiting_since: null }).where(ours);
    await t.db.execute(sql.raw(await readFile('migrations/0004_waiting_since.sql', 'utf8')));
    expect(await waits()).toEqual(kept);
  });
});

describe('snoozing', () => {
  async function snoozed() {
    const team = await makeTeam(t);
    const ticket = await makeTicket(t, team.brand, { assignee: team.rep });
    await ok(team.rep.patch(`${ticket.path}/mark-read`));
    await ok(update(team.rep, ticket, { snoozed_until: inAnHour() }));
    return { ...team, ticket, read: () => ok(team.owner.get(ticket.path)) };
  }

  test('a ticket leaves its queues, and comes back unread with a notification', async () => {
    const { brand, rep, ticket, read } = await snoozed();
    t.clock.advance(59 * MINUTE);
    await t.sweep();
    expect(await listed(brand, 'queue=needs_reply')).toEqual([]);
    expect(await listed(brand, 'queue=snoozed')).toEqual([ticket.id]);
    t.clock.advance(MINUTE);
    await t.sweep();
    await t.sweep();
    expect(await listed(brand, 'queue=needs_reply')).toEqual([ticket.id]);
    expect(await read()).toMatchObject({
      ticket: { is_unread: true, snoozed_until: null },
      activity: [
        { kind: 'snooze', actor_name: rep.name },
        { kind: 'snooze', actor_name: null, to: null },
      ],
    });
    expect((await ok(rep.get('/api/notifications'))).notifications).toMatchObject([
      { message: expect.stringContaining('back from its snooze') },
    ]);
  });

  test("a customer's reply wakes it", async () => {
    const { brand, ticket } = await snoozed();
    await makeReply(ticket.customer, ticket.portal);
    expect(await listed(brand, 'queue=snoozed')).toEqual([]);
    expect(await listed(brand, 'queue=needs_reply')).toEqual([ticket.id]);
  });

  test('snoozed for an hour and then closed, it is still closed after two', async () => {
    const { owner, rep, ticket, read } = await snoozed();
    await ok(update(owner, ticket, { status: 'closed' }));
    const closed = await read();
    t.clock.advance(2 * HOUR);
    await t.sweep();
    expect(closed.ticket).toMatchObject({ status: 'closed', snoozed_until: null, is_unread: false });
    expect(await read()).toEqual(closed);
    expect((await ok(rep.get('/api/notifications'))).total).toBe(0);
    await t.expectRefusal(409, () => update(owner, ticket, { snoozed_until: inAnHour() }));
  });

  test('its end must be a time within the coming year', async () => {
    const { rep, ticket } = await snoozed();
    for (const snoozed_until of [t.clock.now(), later(t.clock.now(), 366 * DAY), 'tomorrow', 5]) {
      const refusal = await t.expectRefusal(400, () => update(rep, ticket, { snoozed_until }));
      expect(refusal.field).toBe('snoozed_until');
    }
  });
});

describe('tags', () => {
  test('have one spelling, filter the list, and are suggested in their own brand', async () => {
    const { brand, rep } = await makeTeam(t);
    const ticket = await makeTicket(t, brand, { assignee: rep });
    await makeTicket(t, brand, { assignee: rep });
    const odd = '{"50%"} \\ <b>';
    const tagged = await ok(update(rep, ticket, { tags: [' Refund ', 'REFUND', 'no  copy, ', odd, 'null'] }));
    expect(tagged.ticket.tags).toEqual(['refund', 'no copy', odd, 'null']);
    for (const tag of ['Refund', odd, 'null'])
      expect(await listed(brand, `tag=${encodeURIComponent(tag)}`)).toEqual([ticket.id]);
    expect(await listed(brand, 'tag=ref')).toEqual([]);

    await ok(update(rep, ticket, { add_tags: ['hud'], remove_tags: [odd, 'null'] }));
    await ok(rep.post(`${ticket.path}/replies`, form({ message: 'Done', add_tags: 'sent,hud' })));
    const detail = await ok(rep.get(ticket.path));
    expect(detail.ticket.tags).toEqual(['refund', 'no copy', 'hud', 'sent']);
    expect(detail.activity[1]).toMatchObject({ kind: 'tags', from: `${odd}, null`, to: 'hud' });
    expect((await ok(rep.get(`${brand.path}/tags`))).tags).toContain('sent');
    const other = await makeBrand(t);
    expect((await ok(other.owner.get(`${other.path}/tags`))).tags).toEqual([]);
  });

  test('too many, too long or not text are refused', async () => {
    const { brand, owner } = await makeTeam(t);
    const ticket = await makeTicket(t, brand);
    await ok(update(owner, ticket, { tags: 'a,b,c,d,e,f,g,h,i,j' }));
    for (const bad of [{ add_tags: ['k'] }, { tags: ['x'.repeat(31)] }, { tags: [1] }, { tags: null }])
      await t.expectRefusal(400, () => update(owner, ticket, bad));
  });
});

test('a customer learns nothing of tags and snoozes', async () => {
  const { brand, owner } = await makeTeam(t);
  const ticket = await makeTicket(t, brand);
  const before = await ok(ticket.customer.get(ticket.portal));
  const socket = await openSocket(t, ticket.customer.token);
  t.clock.advance(MINUTE);
  await ok(update(owner, ticket, { tags: ['difficult'], snoozed_until: inAnHour() }));
  expect(await ok(ticket.customer.get(ticket.portal))).toEqual(before);
  t.clock.advance(HOUR);
  await t.sweep();
  expect(await ok(ticket.customer.get(ticket.portal))).toEqual(before);
  expect(await socket.received()).toEqual([]);
  expect(await t.imsTo(ticket.customer.uuid)).toEqual([]);
});

test("tags part at any script's comma, and an older one that holds such a comma can be taken off", async () => {
  const { brand, owner } = await makeTeam(t);
  const { id, path } = await makeTicket(t, brand);
  await t.engine.query(`update tickets set tags = '{"赤、青"}' where id = ${id}`);
  const { ticket } = await ok(
    owner.patch(`${path}/quick-update`, { add_tags: '返金、再配達', remove_tags: ['赤、青'] }),
  );
  expect(ticket.tags).toEqual(['返金', '再配達']);
});
