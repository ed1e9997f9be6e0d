import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { members } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Client } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser, signIn } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

const saying = (text: string) => ({ kind: 'verbatim', values: { text } }) as const;

const list = (reader: Client, query = '') => ok(reader.get(`/api/notifications?${query}`));
const messages = async (reader: Client, query = '') =>
  (await list(reader, query)).notifications.map(({ message }: any) => message);

test('a new ticket notifies its assignee alone: on the web, live, and by IM', async () => {
  const { brand, owner, manager } = await makeTeam(t);
  const socket = await openSocket(t, owner.token);
  const { id, customer } = await makeTicket(t, brand, { subject: 'No delivery' });
  const message = `New ticket #${id} from ${customer.name}: No delivery`;
  const link = `/dashboard/brands/${brand.id}/tickets/${id}`;

  const { notifications } = await list(owner);
  expect(notifications).toMatchObject([
    { message, link, ticket_id: id, brand_id: brand.id, severity: 'info', read: false },
  ]);
  expect(await socket.received()).toContainEqual({ type: 'notification', notification: notifications[0] });
  expect(await t.imsTo(owner.uuid)).toEqual([`${brand.name}: ${message}\nhttp://localhost:3000${link}`]);
  expect(await messages(manager)).toEqual([]);
});

test('a reply to an unassigned ticket notifies managers and up, by IM only those who want it', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  await t.db.update(users).set({ im_notifications: false }).where(eq(users.id, manager.id));
  const { id, customer, portal } = await makeTicket(t, brand, { assignee: null });
  await makeReply(customer, portal);
  const message = `${customer.name} replied to ticket #${id}: Sample subject`;
  expect(await messages(manager)).toEqual([message]);
  expect(await t.imsTo(manager.uuid)).toEqual([]);
  expect((await t.imsTo(owner.uuid)).at(-1)).toContain(message);
  expect(await messages(rep)).toEqual([]);
});

test('nobody is notified of their own act, or of what they can no longer see', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const { id, path } = await makeTicket(t, brand);
  await ok(manager.patch(`${path}/quick-update`, { assigned_to: rep.id }));
  expect(await messages(rep)).toEqual([`${manager.name} assigned ticket #${id} to you: Sample subject`]);

  await ok(manager.patch(`${path}/quick-update`, { assigned_to: manager.id }));
  expect(await messages(manager)).toEqual([]);
  expect(await list(rep)).toEqual({ notifications: [], total: 0, unread_count: 0, unread_elsewhere: [] });

  await notify(t.desk, [rep.id], { ...saying('For the team'), brand_id: brand.id });
  await t.db.delete(members).where(eq(members.user_id, rep.id));
  expect(await messages(rep)).toEqual([]);
});

test('opening a ticket reads its notifications', async () => {
  const { brand, owner } = await makeTeam(t);
  const [opened, other] = [await makeTicket(t, brand), await makeTicket(t, brand)];
  await ok(owner.patch(`${opened.path}/mark-read`));
  expect((await list(owner, 'unreadOnly=true')).notifications).toMatchObject([{ ticket_id: other.id }]);
});

test('notifications are scoped, paged, read and dismissed by their reader only, and expire', async () => {
  const { brand, owner } = await makeTeam(t);
  for (const message of ['a', 'b', 'c'])
    await notify(t.desk, [owner.id], { ...saying(message), brand_id: brand.id });
  await notify(t.desk, [owner.id], { ...saying('system'), severity: 'critical' });
  expect(await messages(owner, `brand_id=${brand.id}&limit=2&offset=1`)).toEqual(['b', 'a']);
  expect(await messages(owner, 'system_only=true')).toEqual(['system']);

  const [, c, b] = (await list(owner)).notifications;
  const stranger = await makeUser(t);
  await ok(stranger.post('/api/notifications/dismiss', { ids: [b.id, c.id] }));
  const otherTab = await openSocket(t, owner.token);
  await ok(owner.post('/api/notifications/mark-read', { ids: [c.id] }));
  await ok(owner.post('/api/notifications/dismiss', { ids: [b.id] }));
  expect(await list(owner)).toMatchObject({ total: 3, unread_count: 2 });
  expect(await otherTab.received()).toEqual([{ type: 'notifications' }, { type: 'notifications' }]);

  await ok(owner.post('/api/notifications/mark-all-read', { brand_id: brand.id }));
  expect(await messages(owner, 'unreadOnly=true')).toEqual(['system']);

  t.clock.advance(90 * DAY);
  await t.sweep();
  expect(await messages(await signIn(t, owner))).toEqual([]);
});
