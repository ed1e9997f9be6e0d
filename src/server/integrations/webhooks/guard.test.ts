import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { isPublicAddress } from './addresses.ts';
import { dial } from './network.ts';
import { TIME_LIMIT } from './post.ts';
import { webhooks } from './schema.ts';
import { DELIVERED, makeWebhook } from './testing/factories.ts';
import { PUBLIC_ADDRESS, startReceiver } from './testing/receiver.ts';

// The addresses here are only text: the receiver replaces both DNS and dialling, and takes every connection.

const t = useDesk();

const NOT_PUBLIC = { state: 'failed', problem: 'The address is not on the public internet.' };

test('only global unicast addresses are public', () => {
  const others = `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1 192.0.2.1 224.0.0.1
    255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::a00:1 64:ff9b::a00:1
    2002:a00:1:: 2001::1 2001:db8::1 0x7f.1 example.com`;
  expect(others.split(/\s+/).filter(isPublicAddress)).toEqual([]);
  expect([PUBLIC_ADDRESS, '172.32.0.1', '2606:2800::1'].every(isPublicAddress)).toBe(true);
});

test('an address that is plainly not public https is refused when it is saved', async () => {
  const { dialled, lookedUp } = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'signed');
  const addresses = `http://hooks.example.com hooks.example.com file:///a https://name:word@hooks.example.com
    https://localhost https://LOCALHOST. https://a.localhost https://db.internal https://intranet https://127.1
    https://2130706433 https://0x7f.1 https://[::1] https://[::ffff:10.0.0.1] https://１２７.０.０.１`;
  for (const url of addresses.split(/\s+/)) {
    expect((await brand.owner.patch(hook.path, { url })).body.field, url).toBe('url');
  }
  for (const url of [
    'https://discord.com.example.com/api/webhooks/1/a',
    'https://discord.com/api/users/1',
    'https://discord.com:8443/api/webhooks/1/a',
  ]) {
    const body = { kind: 'discord', name: 'Sample', events: ['ticket.created'], url };
    expect((await t.expectRefusal(400, () => brand.owner.post(`${brand.path}/webhooks`, body))).field).toBe(
      'url',
    );
  }
  expect([dialled, lookedUp]).toEqual([[], []]);
});

test('each connection checks where the name leads, and dials just what it checked', async () => {
  const receiver = await startReceiver();
  const hook = await makeWebhook(await makeBrand(t), 'signed');
  const expected: object[] = [];
  const expectTest = async (outcome: object) => {
    await hook.test();
    await hook.expectLog(...expected, outcome);
    expected.push(outcome);
  };
  await expectTest(DELIVERED);
  expect(receiver.lookedUp).toEqual(['hooks.example.com']);

  for (const addresses of [['127.0.0.1'], ['::ffff:10.0.0.1'], [PUBLIC_ADDRESS, '10.0.0.1']]) {
    receiver.addresses = addresses;
    await expectTest(NOT_PUBLIC);
  }
  receiver.addresses = [];
  await expectTest({ problem: 'No server was found for hooks.example.com.' });
  await t.db.update(webhooks).set({ url: 'https://127.0.0.1/' }).where(eq(webhooks.id, hook.id));
  await expectTest(NOT_PUBLIC);
  expect(receiver.dialled).toEqual([PUBLIC_ADDRESS]);
  expect(receiver.received).toHaveLength(1);
});

test('the real dialler connects to the address that it is given', async () => {
  const server = createServer((socket) => socket.end('Hello')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  expect(await text(dial(['127.0.0.1'], (server.address() as AddressInfo).port))).toBe('Hello');
  server.close();
});

test('a redirect is not followed, and a certificate for another name is refused', async () => {
  const receiver = await startReceiver();
  const brand = await makeBrand(t);
  const redirecting = await makeWebhook(brand, 'signed');
  const misnamed = await makeWebhook(brand, 'signed', { url: 'https://other.example.com/' });
  receiver.answerWith(307, '', { location: '/elsewhere' });
  for (const hook of [redirecting, misnamed]) await hook.test();
  await redirecting.expectLog({ state: 'failed', response_status: 307 });
  await misnamed.expectLog({
    state: 'failed',
    problem: 'The connection failed (ERR_TLS_CERT_ALTNAME_INVALID).',
  });
  expect(receiver.received).toHaveLength(1);
});

test('a receiver that never answers, or never stops, is hung up on', async () => {
  const receiver = await startReceiver();
  const hook = await makeWebhook(await makeBrand(t), 'signed');
  const hangUps: Promise<unknown>[] = [];
  receiver.answer = (response) => {
    hangUps.push(once(response, 'close'));
    t.clock.advance(TIME_LIMIT);
  };
  await hook.test();
  await hook.expectLog({ state: 'failed', problem: 'No answer came within 20 seconds.' });

  receiver.answer = (response) => {
    hangUps.push(once(response, 'close'));
    response.writeHead(500).write('x'.repeat(100_000));
  };
  await hook.test();
  await hook.expectLog({}, { state: 'failed', problem: `${'x'.repeat(200)}…` });
  expect(await Promise.all(hangUps)).toHaveLength(2);
});
