import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LIVE_PATH } from '#contracts/platform/live.ts';
import { pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { form } from '#server/testing/client.ts';
import { testConfig, useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeBrand, makeImage, PASSWORD } from '#server/testing/factories.ts';

const PUBLIC_URL = 'https://help.example.com';
const t = useDesk({ env: { PUBLIC_URL, RATE_LIMITS: 'on' } });

/** Speaks http to the desk, under the desk's own host name, as a proxy with no settings does. */
async function startProxy() {
  await t.app.listen({ host: '127.0.0.1', port: 0 });
  const { port } = t.app.server.address() as AddressInfo;
  const headersOf = ({ headers }: IncomingMessage) => ({
    ...headers,
    host: `127.0.0.1:${port}`,
    'x-forwarded-for': '192.0.2.7',
  });
  const proxy = createServer((from, to) => {
    const onward = request({
      host: '127.0.0.1',
      port,
      method: from.method,
      path: from.url,
      headers: headersOf(from),
    });
    from
      .pipe(onward)
      .on('response', (answer) => answer.pipe(to.writeHead(answer.statusCode!, answer.headers)));
  });
  proxy.on('upgrade', (from, socket) => {
    const headers = Object.entries(headersOf(from)).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const onward = connect(port, '127.0.0.1');
    onward.write(`GET ${from.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test("behind an https proxy, with every limit on, a customer's whole visit works", async () => {
  const proxy = await startProxy();
  const call = async (path: string, token?: string, body?: object) => {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`http://${proxy}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    expect(response.status, path).toBeLessThan(300);
    return response;
  };
  const json = async (...args: Parameters<typeof call>) => (await call(...args)).json();

  const brand = await makeBrand(t);
  const login = await call('/api/login', undefined, { avatarName: brand.owner.name, password: PASSWORD });
  expect(login.headers.get('set-cookie')).toMatch(/; Secure/);
  expect(login.headers.get('strict-transport-security')).toMatch(/max-age/);
  const staff = (await login.json()).token;

  const avatar = await makeAvatar(t);
  const { lines } = await (
    await pairKioskByHand(t, brand)
  ).call('touch', [['touch', avatar.uuid, avatar.name]]);
  const link = new URL(lines.find(([name]) => name === 'link')![2]!);
  expect(link.origin).toBe(PUBLIC_URL);
  const { token } = await json(`/api/customer-token-by-code${link.search}`);

  const socket = new WebSocket(`ws://${proxy}${LIVE_PATH}?token=${token}`, { origin: PUBLIC_URL });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  const image = await makeImage();
  const sent = form({ subject: 'Sample', description: 'Sample', files: [image, image, image] });
  const { ticket } = await json(`${brand.path}/customer-tickets`, token, sent);
  for (const { url } of ticket.files) expect((await call(url)).headers.get('content-type')).toBe('image/png');

  socket.ping();
  await once(socket, 'pong');
  const heard = once(socket, 'message');
  await call(`${brand.path}/tickets/${ticket.id}/replies`, staff, { message: 'Sample', status: 'resolved' });
  expect(JSON.parse(String((await heard)[0]))).toMatchObject({ type: 'ticket', ticketId: ticket.id });
  expect((await t.imsTo(avatar.uuid))[0]).toContain(`${PUBLIC_URL}/`);
  await call(`${brand.path}/customer-tickets/${ticket.id}/rate`, token, { rating: 5 });
});

test('a PUBLIC_URL with a sub-path stops the start, and is named', () => {
  expect(() => testConfig({ PUBLIC_URL: 'https://example.com/help' })).toThrow(
    /^PUBLIC_URL must be .* with no path/,
  );
});

test('our Caddyfile drops an idle connection before the desk does', () => {
  const [, seconds] = /keepalive (\d+)s/.exec(readFileSync(packagePath('deploy/Caddyfile'), 'utf8'))!;
  expect(Number(seconds) * 1000).toBeLessThan(t.app.server.keepAliveTimeout);
});
