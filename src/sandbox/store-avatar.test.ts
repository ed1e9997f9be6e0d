import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { AVATAR_DAILY_BUDGET } from '#contracts/grid/outbox/avatar-budget.ts';
import { DAY, HOUR, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { banAvatar } from '#server/app/moderation/bans.ts';
import { sweep } from '#server/app/sweeps.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { ticketUsage } from '#server/billing/subscriptions/schema.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { rememberAvatar } from '#server/grid/avatars/queries.ts';
import { pairByHand } from '#server/grid/devices/testing/device.ts';
import { avatarBatches } from '#server/grid/outbox/schema.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ensurePastCustomers } from '#server/support/customers/past-customers.ts';
import { replies } from '#server/support/replies/schema.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeCustomer, makeMember } from '#server/testing/factories.ts';
import type { GridAvatar } from './grid/grid.ts';
import { notecard } from './grid/items.ts';
import { GridViewer } from './grid/viewer.ts';
import { runStoreAvatar } from './run-store-avatar.ts';
import { openStoreWithAvatar } from './testing/store-avatar.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on' } });

type Store = Awaited<ReturnType<typeof openStoreWithAvatar>>;

const byRelay = ({ inbox }: GridAvatar) => inbox.filter(({ from }) => from === 'Rezdesk Relay');
const card = (name: string, text: string, embedded: string[] = []) =>
  ({ kind: 'notecard', name, text, embedded }) as const;

const saveNotecard = ({ brand }: Store, template_type: string, notecard_template: string) =>
  ok(brand.owner.post(`${brand.path}/inworld-notifications/templates`, { template_type, notecard_template }));

async function withFixedNotecard(s: Store) {
  (await s.w.rezKiosk(s.brand)).setItem('new_reply', notecard('Fixed'));
  await s.w.runFor(10 * SECOND);
  await saveNotecard(s, 'new_reply', 'Ticket [TICKET_ID] is [STATUS].\n[MESSAGE]\n[DIRECT_LINK]');
}

/** Runs the grid, with the desk's sweep once a minute. */
async function runMinutes({ w }: Store, minutes: number) {
  for (let passed = 0; passed < minutes; passed++) {
    await w.runFor(MINUTE);
    await sweep(t.desk);
  }
}

describe('what it hears', () => {
  test('an IM opens a ticket or joins the latest, and quick lines are one message with one alert and one acknowledgement', async () => {
    const s = await openStoreWithAvatar(t);
    const alerts = async () =>
      (await ok(s.brand.owner.get('/api/notifications'))).notifications.filter(({ link }: any) =>
        link?.includes('/tickets/'),
      );
    await s.im(s.shopper, 'hi');
    await s.w.runFor(100 * SECOND);
    await s.im(s.shopper, 'my ドレス | 100% never came');
    const [ticket] = await s.tickets();
    expect(ticket).toMatchObject({ subject: 'hi', channel: 'im', customer_uuid: s.shopper.uuid });
    expect(await s.thread(ticket)).toEqual(['hi\nmy ドレス | 100% never came']);
    expect(await alerts()).toHaveLength(1);
    expect((await ok(s.brand.owner.get(`${s.brand.path}/tickets?search=never`))).total).toBe(1);

    await s.w.runFor(2 * MINUTE);
    for (const line of ['anyone?', 'please']) await s.im(s.shopper, line);
    expect(s.said(s.shopper)).toMatchObject([{ text: expect.stringContaining(`ticket #${ticket.id}`) }]);
    const customer = await s.follow(s.said(s.shopper)[0]!.url);
    await ok(customer.get(`${s.brand.path}/customer-tickets/${ticket.id}`));

    await s.reply(ticket, 'Sent again');
    await s.im(s.shopper, 'thanks');
    expect((await s.thread(ticket)).slice(1)).toEqual(['anyone?\nplease', 'Sent again', 'thanks']);

    await s.setStatus(ticket, 'resolved');
    await s.im(s.shopper, 'wait');
    expect(await s.tickets()).toMatchObject([{ status: 'open' }]);
    await s.setStatus(ticket, 'closed');
    await s.im(s.shopper, 'something else');
    expect(await s.tickets()).toMatchObject([{}, { body: 'something else' }]);
  });

  test("an IM joins a kiosk's ticket, whose answers then come to the IM window", async () => {
    const s = await openStoreWithAvatar(t);
    const ticket = await makeTicket(t, s.brand, {
      customer: await makeCustomer(t, s.brand, { avatar: s.shopper }),
    });
    await s.reply(ticket, 'By the relay');
    await s.w.runFor(5 * SECOND);
    await s.im(s.shopper, 'any news?');
    await s.reply(ticket, 'In the window');
    await s.w.runFor(5 * SECOND);
    expect(await s.tickets()).toMatchObject([{ channel: 'kiosk' }]);
    expect(byRelay(s.shopper)).toMatchObject([{ text: expect.stringContaining('By the relay') }]);
    expect(s.said(s.shopper).map(({ text }) => text)).toEqual([
      expect.stringContaining(`#${ticket.id}`),
      expect.stringContaining('In the window'),
    ]);
  });

  test('with IMs off, which is how a brand starts, it answers once an hour with a sign-in link and opens nothing', async () => {
    const s = await openStoreWithAvatar(t, { takesIms: false });
    await s.im(s.shopper, 'hello');
    await s.im(s.shopper, 'hello?');
    await s.send(s.shopper, card('Help', 'Please'));
    expect(s.said(s.shopper)).toHaveLength(1);
    await ok((await s.follow(s.said(s.shopper)[0]!.url)).get(`${s.brand.path}/customer-tickets`));
    t.clock.jump(HOUR);
    await s.im(s.shopper, 'still there?');
    expect(s.said(s.shopper)).toHaveLength(2);
    expect(await s.tickets()).toEqual([]);
  });

  test('a notecard is a ticket, whole, under its name and with its embedded items named', async () => {
    const s = await openStoreWithAvatar(t);
    const long = '語 line\n'.repeat(7000);
    await s.im(s.shopper, 'a notecard follows');
    await s.send(
      s.shopper,
      card('Wrong size', `${long}See \u{100000} and \u{100001}.`, ['Snapshot', 'My home']),
    );
    await s.im(s.shopper, 'did you get it?');
    const [, ticket] = await s.tickets();
    expect(ticket).toMatchObject({ subject: 'Wrong size', channel: 'notecard' });
    expect(await s.thread(ticket)).toEqual([
      `${long}See [Embedded item: Snapshot] and [Embedded item: My home].`,
      'did you get it?',
    ]);
  });

  test('a notecard that cannot be read is said to be so', async () => {
    const s = await openStoreWithAvatar(t);
    const offering = s.viewer.receive(s.shopper, card('Lost', 'Text'));
    s.viewer.holdings.inventory = {};
    await offering;
    await s.w.runFor(15 * SECOND);
    expect(s.said(s.shopper)).toMatchObject([{ text: expect.stringContaining('could not be read') }]);
    expect(await s.tickets()).toEqual([]);
  });

  test('other offers and requests are declined, and for a picture it says where to attach one', async () => {
    const s = await openStoreWithAvatar(t);
    const kinds = ['item', 'teleport', 'friendship', 'group', 'permission'] as const;
    for (const kind of kinds) await s.send(s.shopper, { kind });
    expect(s.said(s.shopper)).toEqual([]);
    await s.send(s.shopper, { kind: 'picture' });
    expect(s.viewer.declined).toEqual([...kinds, 'picture']);
    expect(s.said(s.shopper)).toMatchObject([
      { text: expect.stringContaining('attach yours'), url: expect.stringContaining('/customer-short') },
    ]);
    expect(await s.tickets()).toEqual([]);
  });

  test("objects, group chat, typing, automatic answers and other stores' avatars are ignored", async () => {
    const s = await openStoreWithAvatar(t);
    for (const kind of ['object-im', 'group-chat', 'typing', 'busy', 'automatic'] as const)
      await s.send(s.shopper, { kind });
    await s.im(s.shopper, '(Auto-response) I am away');

    const other = await makeBrand(t);
    const rival = new GridViewer(s.w.grid, s.w.grid.addAvatar('Other Support'));
    const { code } = await ok(other.owner.post(`${other.path}/pairing-codes`, { kind: 'store_avatar' }));
    const running = await runStoreAvatar(t.desk, s.w.grid, rival, code, {
      read: async () => undefined,
      write: async () => {},
    });
    await s.w.runFor(SECOND);
    await s.im(rival.avatar, 'From the same desk');
    running.stop();

    expect([...s.shopper.inbox, ...rival.avatar.inbox]).toEqual([]);
    expect(await s.tickets()).toEqual([]);
  });

  test('blocks, "stop IMs", the hourly limit and the quota hold', async () => {
    const s = await openStoreWithAvatar(t);
    const { owner, path } = s.brand;
    const blocked = s.w.avatar(await makeAvatar(t));
    await ok(owner.post(`${path}/blocks`, { customer_uuid: blocked.uuid }));
    await s.im(blocked, 'let me in');
    expect([await s.tickets(), blocked.inbox]).toEqual([[], []]);

    const quiet = await makeCustomer(t, s.brand);
    await ok(quiet.put(`${path}/customer-tickets/preferences`, { ims_stopped: true }));
    await s.im(s.w.avatar(quiet), 'no IMs please');
    await s.reply((await s.tickets())[0], 'Understood');
    await s.w.runFor(5 * SECOND);
    expect(s.w.avatar(quiet).inbox).toEqual([]);

    for (let n = 1; n <= 7; n++) await s.send(s.shopper, card(`Card ${n}`, 'Text'));
    expect(await s.tickets()).toHaveLength(1 + 5);
    expect(s.said(s.shopper).slice(5)).toMatchObject([
      { text: expect.stringMatching(/did not reach the team.*several tickets/) },
    ]);

    await t.db.update(ticketUsage).set({ used: 1_000_000 });
    const late = s.w.grid.addAvatar('Sample Latecomer');
    await s.im(late, 'hello');
    expect(await s.tickets()).toHaveLength(6);
    expect(s.said(late)).toMatchObject([{ text: expect.stringContaining('not taking new tickets') }]);
  });

  test('a block and "stop IMs" that were imported under a name alone hold from the first IM', async () => {
    const s = await openStoreWithAvatar(t);
    const quiet = s.w.grid.addAvatar('Sample Quiet');
    await transact(t.desk, (tx) =>
      ensurePastCustomers(tx, s.brand.id, [
        { name: s.shopper.name, blocked_at: t.clock.now() },
        { name: quiet.name, ims_stopped: true },
      ]),
    );
    for (const sender of [s.shopper, quiet]) await s.im(sender, 'hello');
    expect(await s.tickets()).toMatchObject([{ customer_uuid: quiet.uuid }]);
    expect([...s.shopper.inbox, ...quiet.inbox]).toEqual([]);
  });

  test('a banned avatar is not heard', async () => {
    const s = await openStoreWithAvatar(t);
    await transact(t.desk, async (tx) => banAvatar(tx, await rememberAvatar(tx, s.shopper), 'Sample reason'));
    await s.im(s.shopper, 'hello');
    expect([await s.tickets(), s.shopper.inbox]).toEqual([[], []]);
  });

  test('a lapsed brand takes a reply and no new ticket, as on the portal', async () => {
    const s = await openStoreWithAvatar(t);
    await s.im(s.shopper, 'help');
    const { graceUntil, endsAt } = await standingOf(t.desk, await requireBrand(t.desk, s.brand.id));
    t.clock.jump((graceUntil ?? endsAt)!.getTime() - t.clock.now().getTime() + HOUR);
    await s.w.runFor(MINUTE);
    const late = s.w.grid.addAvatar('Sample Latecomer');
    await s.im(late, 'hello');
    await s.im(s.shopper, 'still there?');
    expect(s.said(late)).toMatchObject([{ text: expect.stringContaining('not taking new tickets') }]);
    expect(await t.db.select().from(replies)).toMatchObject([{ body: 'still there?' }]);
  });
});

describe('what it sends', () => {
  test('a public reply arrives whole in the IM window, split between words', async () => {
    const s = await openStoreWithAvatar(t);
    await s.im(s.shopper, 'help');
    const [ticket] = await s.tickets();
    const message = Array.from({ length: 250 }, (_, n) => `ドレス${n}`).join(' ');
    await s.reply(ticket, 'For the team', { is_internal: true });
    await s.reply(ticket, message);
    await runMinutes(s, 3);
    const parts = s
      .said(s.shopper)
      .slice(1)
      .map(({ text }) => text);
    expect(parts).toHaveLength(4);
    expect(parts.join(' ')).toBe(`Sample Store #${ticket.id}: ${message}`);
    expect(byRelay(s.shopper)).toEqual([]);
    expect(await s.status()).toMatchObject({
      online: true,
      name: 'Sample Support',
      budget_left: AVATAR_DAILY_BUDGET - 5,
    });
  });

  test("a template's notecard is written with the whole message, given and deleted, in place of the kiosk's", async () => {
    const s = await openStoreWithAvatar(t);
    await withFixedNotecard(s);
    const ticket = await makeTicket(t, s.brand, {
      customer: await makeCustomer(t, s.brand, { avatar: s.shopper }),
    });
    const message = 'Wörter '.repeat(280).trim();
    await s.reply(ticket, message);
    await runMinutes(s, 4);
    const given = s.shopper.inbox.filter(({ kind }) => kind === 'inventory');
    expect(given).toMatchObject([{ from: 'Sample Support', text: `Sample Store #${ticket.id}` }]);
    expect(given[0]!.notecard).toBe(
      `Sample Store: Ticket ${ticket.id} is In Progress.\n${message}\n${given[0]!.url}`,
    );
    expect(s.viewer.holdings.inventory).toEqual({});
  });

  test.each(['offline', 'out of budget'])(
    'when it is %s, the relay and the kiosk step in after two minutes, and nothing goes by both',
    async (state) => {
      const s = await openStoreWithAvatar(t);
      await withFixedNotecard(s);
      await s.im(s.shopper, 'help');
      if (state === 'offline') s.setOnline(false);
      else await t.db.update(avatarBatches).set({ messages: AVATAR_DAILY_BUDGET });
      await s.w.runFor(SECOND);
      expect(await s.status()).toMatchObject(
        state === 'offline' ? { online: false, is_running: true } : { budget_left: 0 },
      );

      await s.reply((await s.tickets())[0], 'On its way');
      await s.w.runFor(2 * MINUTE - SECOND);
      await sweep(t.desk);
      expect(s.shopper.inbox).toHaveLength(1);
      await runMinutes(s, 3);
      expect(s.shopper.inbox.slice(1)).toMatchObject([
        { from: 'Rezdesk Relay', text: expect.stringContaining('On its way') },
        { kind: 'inventory', text: 'new_reply' },
      ]);

      s.setOnline(true);
      t.clock.jump(DAY);
      await runMinutes(s, 1);
      expect(await s.status()).toMatchObject({ online: true, budget_left: AVATAR_DAILY_BUDGET });
      expect(s.shopper.inbox).toHaveLength(3);
    },
  );

  test('what it had begun to send when it died is finished by it, and never goes by the relay', async () => {
    const s = await openStoreWithAvatar(t);
    await s.im(s.shopper, 'help');
    await s.reply((await s.tickets())[0], 'word '.repeat(390));
    await s.w.runUntil(() => s.said(s.shopper).length === 2);
    s.program.stop();
    await runMinutes(s, 4);
    expect(await s.status()).toMatchObject({ online: false, is_running: false });
    await s.start();
    await runMinutes(s, 1);
    expect(
      s
        .said(s.shopper)
        .map(({ text }) => text)
        .join(' ')
        .match(/word/g),
    ).toHaveLength(390);
    expect(byRelay(s.shopper)).toEqual([]);
  });
});

describe('its bad days', () => {
  test('logged out, it logs in again with growing pauses and fetches its offline IMs', async () => {
    const s = await openStoreWithAvatar(t);
    s.setOnline(false);
    await s.im(s.shopper, 'first');
    await s.w.runFor(3 * MINUTE);
    await s.im(s.shopper, 'much later');
    s.setOnline(true);
    await s.w.runFor(3 * MINUTE);
    const tries = s.viewer.logins.slice(1);
    expect(tries.slice(1).map((at, n) => (at - tries[n]!) / SECOND)).toEqual([10, 20, 40, 80, 160]);
    expect(await s.thread((await s.tickets())[0])).toEqual(['first', 'much later']);
  });

  test('what it heard stays on disk until the desk acknowledges it, and a lost acknowledgement doubles nothing', async () => {
    const s = await openStoreWithAvatar(t);
    s.w.server.app = undefined;
    await s.im(s.shopper, 'while the desk was down');
    s.program.stop();
    expect(s.disk.text).toContain('while the desk was down');

    s.w.server.app = t.app;
    let lost = 0;
    s.w.grid.dropsReply = ({ body }) => body.includes('heard|') && lost++ < 2;
    await s.start();
    await s.w.runFor(MINUTE);
    expect(lost).toBe(3);
    expect(await Promise.all((await s.tickets()).map(s.thread))).toEqual([['while the desk was down']]);
    expect(s.said(s.shopper)).toHaveLength(1);
    expect(s.disk.text).not.toContain('while the desk was down');
  });
});

describe('how far it is trusted', () => {
  test("it never carries a login code or an invitation's key, and its links are told of no invitation", async () => {
    const s = await openStoreWithAvatar(t);
    const { owner, path } = s.brand;
    const invitee = s.w.avatar(await makeAvatar(t));
    await saveNotecard(s, 'team_invitation', 'Join us: [DIRECT_LINK]');
    await s.im(invitee, 'hello');
    await ok(owner.post(`${path}/invite`, { customer_uuid: invitee.uuid, role: 'representative' }));
    await ok(t.client().post('/api/send-code', { avatarName: invitee.name }));
    await s.w.runFor(10 * SECOND);
    expect(
      byRelay(invitee)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/(?=.*code is \d{6})(?=.*invitation=)/s);
    expect(s.said(invitee)).toMatchObject([
      { kind: 'im' },
      { notecard: expect.stringMatching(/\/dashboard$/) },
    ]);
    const customer = await s.follow(s.said(invitee)[0]!.url);
    expect(await ok(customer.post('/api/check-invitation-status', {}))).toMatchObject({
      hasPendingInvitation: false,
    });
  });

  test("another brand that names an account as its avatar neither silences it here nor spends this one's budget", async () => {
    const s = await openStoreWithAvatar(t);
    const claim = async (uuid: string) => {
      const other = await makeBrand(t);
      const { code } = await ok(other.owner.post(`${other.path}/pairing-codes`, { kind: 'store_avatar' }));
      return pairByHand(t, 'store_avatar', code, uuid);
    };
    await claim(s.shopper.uuid);
    await s.im(s.shopper, 'help');
    await s.send(s.shopper, card('Help', 'Please'));
    expect(await s.tickets()).toMatchObject([{ body: 'help' }]);
    expect(s.said(s.shopper)).toHaveLength(2);

    const { lines } = await (
      await claim(s.account.uuid)
    ).call('report', [
      ['self', s.account.name, 1, ''],
      ['heard', randomUUID(), 0, 'im', randomUUID(), 'Sample Stranger', '', 'hello'],
    ]);
    expect(lines[1]?.[0]).toBe('im');
    expect(await s.status()).toMatchObject({ budget_left: AVATAR_DAILY_BUDGET - 2 });
  });

  test('disconnected, it logs out, its links end, and the relay answers at once', async () => {
    const s = await openStoreWithAvatar(t);
    await s.im(s.shopper, 'help');
    const customer = await s.follow(s.said(s.shopper)[0]!.url);
    await ok(s.brand.owner.delete(`${s.brand.path}/store-avatar`));
    await s.reply((await s.tickets())[0], 'On its way');
    await s.w.runFor(30 * SECOND);
    expect(await s.program.ended).toContain('disconnected');
    expect([s.viewer.isLoggedIn, await s.status(), byRelay(s.shopper).length]).toEqual([false, null, 1]);
    expect((await customer.get(`${s.brand.path}/customer-tickets`)).status).toBe(401);
  });

  test('while its brand is suspended it sends nothing, and keeps what it hears', async () => {
    const s = await openStoreWithAvatar(t);
    await t.db.update(brands).set({ suspended_at: t.clock.now() });
    await s.im(s.shopper, 'anyone there?');
    await runMinutes(s, 3);
    expect([await s.tickets(), s.shopper.inbox]).toEqual([[], []]);
    await t.db.update(brands).set({ suspended_at: null });
    await runMinutes(s, 1);
    expect(await s.tickets()).toMatchObject([{ body: 'anyone there?' }]);
  });

  test('its command needs a co-owner, and lasts only as long as that role', async () => {
    const brand = await makeBrand(t);
    const ask = (member: any) => member.post(`${brand.path}/pairing-codes`, { kind: 'store_avatar' });
    const [manager, partner] = [
      await makeMember(t, brand, 'manager'),
      await makeMember(t, brand, 'co-owner'),
    ];
    await t.expectRefusal(403, () => ask(manager));
    const avatar = await pairByHand(t, 'store_avatar', (await ok(ask(partner))).code);
    const wait = async () => (await avatar.call('wait', [['hold', 0]])).status;
    expect(await wait()).toBe(200);
    await ok(brand.owner.put(`${brand.path}/members/${partner.id}/role`, { role: 'manager' }));
    expect(await wait()).toBe(401);
  });
});
