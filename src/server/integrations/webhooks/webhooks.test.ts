import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { DAY, HOUR, later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { createTicket } from '#server/support/tickets/create-ticket.ts';
import { makeReply, makeTeam, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, makeMember } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { deliverNext } from './deliver.ts';
import { deliveries, webhooks } from './schema.ts';
import { signatureHeaders } from './signature.ts';
import { DELIVERED, delivered, makeWebhook } from './testing/factories.ts';
import { startReceiver, type Received } from './testing/receiver.ts';

const t = useDesk({ perTest: true });

// Signatures are checked by the very code that the manual gives to receivers.
const [, sample] = /```js\n(.*?)```/s.exec(
  await readFile(packagePath('docs/developer/integrations.md'), 'utf8'),
)!;
const { isGenuine } = await import(`data:text/javascript;base64,${Buffer.from(sample!).toString('base64')}`);
const isSignedWith = (secret: string, { headers, body }: Received): boolean =>
  isGenuine(secret, headers, body, t.clock.now().getTime());

test('the signature is that of the Standard Webhooks example', () => {
  const secret = 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw';
  const headers = signatureHeaders(
    [secret],
    'msg_p5jXN8AQM9LWM0D4loKWxJek',
    new Date(1614265330_000),
    '{"test": 2432232314}',
  );
  expect(headers['webhook-signature']).toBe('v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=');
});

test("a ticket's life arrives signed and in order, without waiting for a sweep", async () => {
  const { received } = await startReceiver();
  const { brand, owner } = await makeTeam(t);
  const hook = await makeWebhook(brand, 'signed');
  const ticket = await makeTicket(t, brand, { subject: 'ドレス "v2"', body: 'Line\nbreak' });
  await makeReply(ticket.customer, ticket.portal, 'Hello?');
  await ok(owner.patch(`${ticket.path}/mark-read`));
  await makeReply(owner, ticket.path, 'Sent again', { status: 'resolved' });
  await ok(ticket.customer.post(`${ticket.portal}/rate`, { rating: 4, comment: 'Quick' }));
  await makeTicket(t, await makeBrand(t));
  await hook.expectLog(...delivered(5));

  expect(received.map(({ json }) => json)).toMatchObject([
    {
      type: 'ticket.created',
      data: {
        brand: { id: brand.id },
        ticket: { id: ticket.id, subject: 'ドレス "v2"' },
        message: 'Line\nbreak',
      },
    },
    {
      type: 'customer.replied',
      data: { actor: { type: 'customer', name: ticket.customer.name }, message: 'Hello?' },
    },
    { type: 'ticket.updated', data: { previous: { status: 'pending' }, ticket: { status: 'resolved' } } },
    { type: 'staff.replied', data: { actor: { type: 'staff', name: owner.name }, message: 'Sent again' } },
    { type: 'rating.created', data: { rating: { stars: 4, comment: 'Quick' } } },
  ]);
  expect(
    received.every((request) => isSignedWith(hook.secret, request) && request.url === '/rezdesk?from=test'),
  ).toBe(true);
  expect(JSON.stringify(await hook.record())).not.toMatch(/whsec|from=test/);

  const { secret } = await ok(owner.post(`${hook.path}/regenerate-secret`));
  await ok(owner.patch(hook.path, { events: ['rating.created'] }));
  await makeTicket(t, brand);
  await hook.test();
  await hook.expectLog(...delivered(5), { event: 'ping', ...DELIVERED });
  expect([hook.secret, secret].map((key) => isSignedWith(key, received[5]!))).toEqual([true, true]);
  t.clock.jump(DAY);
  await hook.test();
  await hook.expectLog(...delivered(5), ...Array(2).fill({ event: 'ping', ...DELIVERED }));
  expect([hook.secret, secret].map((key) => isSignedWith(key, received[6]!))).toEqual([false, true]);

  await ok(owner.delete(`${brand.path}/customers/${ticket.customer.uuid}`));
  expect(await hook.log()).toMatchObject([{ event: 'ping' }, { event: 'ping' }]);
});

test('private text reaches no customer response, frame, IM, webhook or Discord alert, and the team finds it', async () => {
  const { received } = await startReceiver();
  const { brand, owner } = await makeTeam(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  const hooks = [await makeWebhook(brand, 'signed'), await makeWebhook(brand, 'discord')];
  const socket = await openSocket(t, customer.token);

  await ok(owner.post(`${path}/internal-notes`, { noteText: 'zebrafish' }));
  await ok(owner.put(`${brand.path}/customers/${customer.uuid}/note`, { note: 'zebrafish' }));
  const internal = {
    message: 'zebrafish',
    is_internal: true,
    status: 'resolved',
    files: await makeImage('zebrafish.png'),
  };
  const { reply } = await ok(owner.post(`${path}/replies`, form(internal)));
  await makeReply(owner, path, 'guppy');
  for (const hook of hooks)
    await hook.expectLog({ event: 'ticket.updated', ...DELIVERED }, { event: 'staff.replied', ...DELIVERED });

  const outlets = {
    responses: await Promise.all([portal, `${portal}/replies`].map((url) => ok(customer.get(url)))),
    ims: await t.imsTo(customer.uuid),
    webhook: received.filter(({ headers }) => headers.host === 'hooks.example.com'),
    discord: received.filter(({ headers }) => headers.host === 'discord.com'),
  };
  const marks = new RegExp(`zebrafish|${reply.files[0].url.match(/files\/(\w+)/)[1]}`);
  for (const [name, outlet] of Object.entries(outlets)) {
    expect(JSON.stringify(outlet), name).toContain('guppy');
    expect(JSON.stringify(outlet), name).not.toMatch(marks);
  }
  const frames = await socket.received();
  expect(frames).not.toEqual([]);
  expect(JSON.stringify(frames)).not.toMatch(marks);
  const found = async (word: string) => (await ok(owner.get(`${brand.path}/tickets?search=${word}`))).total;
  expect([await found('guppy'), await found('zebrafish')]).toEqual([1, 1]);
});

test('a failure is retried under one id at growing intervals, given up, and can be retried by hand', async () => {
  const receiver = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'signed');
  receiver.answerWith(503, 'Down\u0000 for now');
  await makeTicket(t, brand);
  const delays = [10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY];
  for (const [tried, delay] of delays.entries()) {
    await t.sweep();
    const next_attempt_at = later(t.clock.now(), delay).toISOString();
    await hook.expectLog({
      state: 'pending',
      attempts: tried + 1,
      response_status: 503,
      problem: 'Down for now',
      next_attempt_at,
    });
    t.clock.advance(delay);
  }
  await hook.expectLog({ state: 'failed', attempts: 10, next_attempt_at: null });
  expect((await hook.record()).last_outcome).toBe('failed');

  receiver.answerWith(200);
  const [{ id, message_id }] = await hook.log();
  await ok(brand.owner.post(`${hook.path}/deliveries/${id}/retry`));
  await hook.expectLog({ ...DELIVERED, attempts: 11, problem: null });
  expect(receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual(Array(11).fill(message_id));
  await t.expectRefusal(409, () => brand.owner.post(`${hook.path}/deliveries/${id}/retry`));

  t.clock.jump(14 * DAY);
  await t.sweep();
  expect(await t.db.$count(deliveries)).toBe(0);
});

test('a delivery is sent once however many processes try, and again only if its sender died', async () => {
  const receiver = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'signed');
  const held = new Promise<ServerResponse>((resolve) => (receiver.answer = resolve));
  await makeTicket(t, brand);
  const response = await held;
  receiver.answerWith(200);
  await Promise.all([1, 2, 3].map(() => deliverNext(t.desk, hook.id)));
  response.end();
  await hook.expectLog(DELIVERED);
  expect(receiver.received).toHaveLength(1);

  await t.db.update(webhooks).set({ leased_until: later(t.clock.now(), MINUTE) });
  await t.db.update(deliveries).set({ state: 'pending' });
  await deliverNext(t.desk, hook.id);
  expect(receiver.received).toHaveLength(1);
  t.clock.advance(MINUTE);
  await t.sweep();
  await hook.expectLog({ ...DELIVERED, attempts: 2 });
});

test('nothing is sent for a change that is rolled back, or by a webhook that is off', async () => {
  const { received } = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'signed');
  const visitor = {
    brand: await requireBrand(t.desk, brand.id),
    customer: (await makeCustomer(t, brand)).row,
  };
  const undone = transact(t.desk, async (tx) => {
    await createTicket(tx, visitor, {
      customer: visitor.customer,
      channel: 'kiosk',
      subject: 'Undone',
      body: 'Undone',
    });
    throw new Error('Rolled back');
  });
  await expect(undone).rejects.toThrow('Rolled back');
  await ok(brand.owner.patch(hook.path, { enabled: false }));
  await makeTicket(t, brand);
  await t.expectRefusal(409, () => brand.owner.post(`${hook.path}/test`));
  expect([await hook.log(), received]).toEqual([[], []]);

  const other = await makeBrand(t);
  await t.expectRefusal(404, () => other.owner.get(`${other.path}/webhooks/${hook.id}/deliveries`));
  await t.expectRefusal(400, () => brand.owner.patch(hook.path, { events: [] }));
});

test('a webhook is switched off when the member who chose its address leaves', async () => {
  await startReceiver();
  const brand = await makeBrand(t);
  const partner = await makeMember(t, brand, 'co-owner');
  const [theirs, owners] = [
    await makeWebhook(brand, 'signed', {}, partner),
    await makeWebhook(brand, 'signed'),
  ];
  await ok(brand.owner.delete(`${brand.path}/members/${partner.id}`));
  expect(await theirs.record()).toMatchObject({
    enabled: false,
    off_reason: expect.stringContaining(partner.name),
  });
  expect((await owners.record()).enabled).toBe(true);
  expect(JSON.stringify(await ok(brand.owner.get('/api/notifications')))).toContain('was switched off');
});
