import { describe, expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { buildApp } from '#server/app/build-app.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, makeUser } from '#server/testing/factories.ts';
import { PAGE_ROUTE, rewriteUrl } from './addresses.ts';

describe('the live desk', () => {
  const t = useDesk();
  const served = Object.entries(contracts).filter(([key]) => !key.includes('/sandbox/'));

  test('describes every route that it serves, and no sandbox route', async () => {
    const { paths } = (await t.client().get('/api/openapi.json')).body;
    for (const [key, { summary }] of served) {
      const [method, path] = key.split(' ') as [string, string];
      expect(paths[`/api${path.replace(/:(\w+)/g, '{$1}')}`]?.[method.toLowerCase()]?.summary, key).toBe(
        summary,
      );
    }
    expect(Object.keys(paths).filter((path) => path.includes('sandbox'))).toEqual([]);
  });

  test('answers 401 to a missing or bad token on every route that needs one, before any validation', async () => {
    for (const [key] of served.filter(([, { scope }]) => scope !== 'public' && scope !== 'device')) {
      const [method, path] = key.split(' ') as [string, string];
      for (const token of [undefined, 'made.up.token']) {
        const { status } = await t
          .client(token)
          .send(method, path.replace(/:\w+/g, 'nonsense'), method === 'GET' ? undefined : []);
        expect(status, key).toBe(401);
      }
    }
  });

  test('will not take a route that names no scope', async () => {
    const app = await buildApp(t.desk);
    expect(() => app.get('/api/forgotten', () => ({}))).toThrow('GET /api/forgotten names no scope');
    await app.close();
  });

  test('sends a strict content security policy', async () => {
    const policy = (await t.client().get('/healthz')).headers['content-security-policy'];
    expect(policy).toContain("default-src 'none'");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe|https?:|\*/);
  });

  test('allows a page its own nonces, and no other page', async () => {
    const load = () => t.client().get('/login', { accept: 'text/html' });
    const [first, second] = [await load(), await load()];
    const policy = String(first.headers['content-security-policy']);
    const [, script, style] = /script-src 'self' 'nonce-(\S+)';style-src 'self' 'nonce-(\S+?)';/.exec(
      policy,
    )!;
    expect(policy).toContain("default-src 'none'");
    expect(first.body).toMatch(new RegExp(`<script[^>]* nonce="${script}"`));
    expect(first.body).toContain(`nonce="${style}"`);
    expect(JSON.stringify([second.headers, second.body])).not.toMatch(new RegExp(`${script}|${style}`));
  });

  test('refuses bad requests in one shape, naming the field', async () => {
    const user = await makeUser(t);
    const json = { 'content-type': 'application/json' };
    await t.expectRefusal(404, () => user.get('/api/nothing-here'));
    await t.expectRefusal(400, () => user.get('/api/brands/%E0%A4%A'));
    await t.expectRefusal(400, () => user.post('/brands', '{"name": ', json));
    await t.expectRefusal(400, () =>
      user.post('/brands', `{"name":${'['.repeat(5000)}${']'.repeat(5000)}}`, json),
    );
    await t.expectRefusal(413, () => user.post('/brands', { name: 'x'.repeat(2_000_000) }));
    await t.expectRefusal(415, () => user.post('/brands', '<name/>', { 'content-type': 'application/xml' }));
    for (const name of [undefined, 12, '  ', '\u0000', '\u200b\u3164', 'x'.repeat(101)]) {
      const refusal = await t.expectRefusal(400, () => user.post('/brands', { name }));
      expect(refusal).toMatchObject({ field: 'name', error: expect.stringMatching(/^Brand name /) });
    }
  });

  test('cleans text, and counts characters as a person does', async () => {
    const user = await makeUser(t);
    const { body } = await user.post('/brands', {
      name: '👩🏽‍🎤'.repeat(100),
      description: 'a\u0000b\r\nc\ud800',
    });
    expect(body.brand).toMatchObject({ name: '👩🏽‍🎤'.repeat(100), description: 'ab\nc\ufffd' });
  });

  test('gives a repeated Idempotency-Key the first result, and refuses it for other content', async () => {
    const user = await makeUser(t);
    const create = (name: string) => user.post('/brands', { name }, { 'idempotency-key': 'one' });
    const [first, second] = await Promise.all([create('Sample'), create('Sample')]);
    expect([first.status, second.status]).toEqual([201, 201]);
    expect(second.body.brand.id).toBe(first.body.brand.id);
    await t.expectRefusal(409, () => create('Another'));
  });

  test('refuses uploads that are too many, too large or broken', async () => {
    const brand = await makeBrand(t);
    const customer = await makeCustomer(t, brand);
    const path = `${brand.path}/customer-tickets`;
    const send = (files: File[]) =>
      customer.post(path, form({ subject: 'Sample', description: 'Sample', files }));
    const image = await makeImage();
    expect((await t.expectRefusal(400, () => send([image, image, image, image]))).error).toBe(
      'Maximum 3 files allowed',
    );
    const huge = new File([new Uint8Array(10 * 1024 * 1024 + 1)], 'huge.png');
    expect((await t.expectRefusal(413, () => send([huge]))).error).toBe('huge.png is too large (max 10MB)');
    const multipart = { 'content-type': 'multipart/form-data; boundary=x' };
    await t.expectRefusal(400, () =>
      customer.post(path, '--x\r\nContent-Disposition: form-data; name="subject"\r\n\r\ncut', multipart),
    );
    await t.expectRefusal(400, () =>
      customer.post(path, 'nothing', { 'content-type': 'multipart/form-data' }),
    );
  });
});

describe('the demo', () => {
  const t = useDesk({ env: { PUBLIC_URL: '' } });

  test.each([
    { host: 'help.example.com' },
    { 'x-forwarded-for': '192.0.2.1' },
    { forwarded: 'for=192.0.2.1' },
  ] as Record<string, string>[])('refuses a request with %o', async (headers) => {
    expect((await t.client().get('/api/site')).status).toBe(200);
    expect((await t.client().get('/api/site', headers)).status).toBe(403);
  });
});

test.each([
  ['GET', '/brands/1', { accept: 'text/html,*/*', authorization: 'Bearer x' }, PAGE_ROUTE],
  ['HEAD', '/customer-short?code=1', {}, PAGE_ROUTE],
  ['GET', '/brands/1', { accept: '*/*' }, PAGE_ROUTE],
  ['GET', '/no/such/page', { accept: 'text/html' }, PAGE_ROUTE],
  ['GET', '/brands/1', { accept: 'application/json' }, '/api/brands/1'],
  ['GET', '/brands/1?a=b', { authorization: 'Bearer x' }, '/api/brands/1?a=b'],
  ['GET', '/brands/1/faqs', {}, '/api/brands/1/faqs'],
  ['POST', '/login', { accept: 'text/html' }, '/api/login'],
  ['GET', '/api/notifications', { accept: 'text/html' }, '/api/notifications'],
  ['GET', '/assets/app.js', {}, '/assets/app.js'],
])('%s %s with %o goes to %s', (method, url, headers, expected) => {
  expect(rewriteUrl({ method, url, headers } as any)).toBe(expected);
});
