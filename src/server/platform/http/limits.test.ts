import { randomBytes } from 'node:crypto';
import { request, type ClientRequest } from 'node:http';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { hasOverlongCharacter } from '#contracts/platform/text.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, makeUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';

const soon = { timeout: 20_000 };
const ticket = (files: File[]) => form({ subject: 'Sample', description: 'Sample', files });

describe('the request rate', () => {
  const t = useDesk({ env: { RATE_LIMITS: 'on', REQUESTS_PER_MINUTE: '4', TRUST_PROXY: 'loopback' } });
  const from = (address: string, path: string) => t.client('bad').get(path, { 'x-forwarded-for': address });

  test.each([
    ['192.0.2.1', '/api/site', 200],
    ['192.0.2.2', '/api/brands', 401],
    ['192.0.2.3', '/api/nothing-here', 404],
  ])('is counted for %s alone, on %s', async (address, path, status) => {
    for (let i = 0; i < 4; i++) expect((await from(address, path)).status).toBe(status);
    expect(await from(address, path)).toMatchObject({
      status: 429,
      headers: { 'retry-after': expect.any(String) },
      body: { error: expect.stringMatching(/^Too many requests. Try again in /) },
    });
    expect((await from(address, '/assets/none.js')).status).toBe(404);
  });
});

describe.each([
  [{ PUBLIC_URL: 'https://help.example.com' }, 200],
  [{ PUBLIC_URL: 'https://help.example.com', TRUST_PROXY: 'off' }, 429],
  [{ PUBLIC_URL: 'http://help.example.com' }, 429],
])('with %o', (env, status) => {
  const t = useDesk({ env: { ...env, RATE_LIMITS: 'on', REQUESTS_PER_MINUTE: '1' } });

  test(`a second visitor through a proxy on this machine gets ${status}`, async () => {
    await t.client().get('/api/site', { 'x-forwarded-for': '192.0.2.1' });
    expect((await t.client().get('/api/site', { 'x-forwarded-for': '192.0.2.2' })).status).toBe(status);
  });
});

describe.each([
  { MAX_SOCKETS: '2', MAX_UPLOADS: '1' },
  { RATE_LIMITS: 'on', SOCKETS_PER_ADDRESS: '2', MAX_UPLOADS: '4' },
] as Record<string, string>[])('with %o', (env) => {
  const t = useDesk({ env });

  test('a third socket is refused until one closes', async () => {
    const [user, leaver] = [await makeUser(t), await makeUser(t)];
    await openSocket(t, user.token);
    const leaving = await openSocket(t, leaver.token);
    await expect(openSocket(t, user.token)).rejects.toThrow('429');
    await leaver.post('/logout');
    await leaving.closeCode;
    await expect.poll(() => openSocket(t, user.token).then(() => true), soon).toBe(true);
  });

  test('a second upload is refused until the first ends, even by hanging up', async () => {
    const brand = await makeBrand(t);
    const customer = await makeCustomer(t, brand);
    const path = `${brand.path}/customer-tickets`;
    if (!t.app.server.listening) await t.app.listen({ host: '127.0.0.1', port: 0 });
    const headers = {
      authorization: `Bearer ${customer.token}`,
      'content-type': 'multipart/form-data; boundary=x',
    };
    const slow = request(t.app.listeningOrigin + path, { method: 'POST', headers }).on('error', () => {});
    const admit = vi.spyOn(t.app, 'admitUpload');
    slow.write('--x\r\n');
    await expect.poll(() => admit.mock.calls.length, soon).toBe(1);
    const send = async () => customer.post(path, ticket([await makeImage()]));
    expect((await t.expectRefusal(429, send)).error).toMatch(/^Too many uploads/);
    slow.destroy();
    await expect.poll(async () => (await send()).status, soon).toBe(201);
    expect((await send()).status).toBe(201);
  });
});

describe('stalled uploads', () => {
  const t = useDesk({ env: { MAX_UPLOADS: '8' } });

  test("shut out neither the brand's other customers nor another brand, and give their places back", async () => {
    const [busy, other] = [await makeBrand(t), await makeBrand(t)];
    await t.app.listen({ host: '127.0.0.1', port: 0 });
    const stalled: ClientRequest[] = [];
    /** Starts eight, and waits until all but `admitted` have been refused. */
    async function stall(admitted: number) {
      const { token } = await makeCustomer(t, busy);
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'multipart/form-data; boundary=x' };
      const refused: unknown[] = [];
      for (let i = 0; i < 8; i++) {
        const slow = request(`${t.app.listeningOrigin}${busy.path}/customer-tickets`, {
          method: 'POST',
          headers,
        });
        slow.on('error', () => {}).on('response', ({ statusCode }) => refused.push(statusCode));
        slow.write('--x\r\nContent-Disposition: form-data; name="files"; filename="a.png"\r\n\r\nSample');
        stalled.push(slow);
      }
      await expect.poll(() => refused, soon).toEqual(Array(8 - admitted).fill(429));
    }
    const send = async (brand: typeof busy) =>
      (
        await (
          await makeCustomer(t, brand)
        ).post(`${brand.path}/customer-tickets`, ticket([await makeImage()]))
      ).status;

    await stall(4);
    expect(await send(busy)).toBe(201);
    await stall(2);
    await stall(0);
    expect(await send(other)).toBe(201);
    for (const slow of stalled) slow.destroy();
    await expect.poll(() => send(busy), soon).toBe(201);
    await stall(4);
    for (const slow of stalled) slow.destroy();
  });
});

describe('the length of one character', () => {
  const t = useDesk();
  const pile = (marks: number) => `a${'\u0301'.repeat(marks)}`;

  test('is limited in a body, a form, a query and markup', async () => {
    const brand = await makeBrand(t);
    const customer = await makeCustomer(t, brand);
    const path = `${brand.path}/customer-tickets`;
    const faq = (answer: string) => brand.owner.post(`${brand.path}/faqs`, { question: 'Sample', answer });
    for (const [field, call] of [
      ['description', () => customer.post(path, { subject: 'Sample', description: pile(31) })],
      ['subject', () => customer.post(path, form({ subject: pile(31), description: 'Sample' }))],
      ['search', () => brand.owner.get(`${brand.path}/tickets?search=${encodeURIComponent(pile(31))}`)],
      ['answer', () => faq(`a${'&#769;'.repeat(31)}`)],
      ['answer', () => faq(`a${'<b>\u0301</b>'.repeat(31)}`)],
    ] as const) {
      expect(await t.expectRefusal(400, call)).toMatchObject({
        error: 'One character has more than 30 accents or joined parts. Remove some of them.',
        field,
      });
    }
    expect((await customer.post(path, { subject: pile(30), description: pile(30).repeat(9) })).status).toBe(
      201,
    );
  });

  test.each(['👩\u200d', '\u1100', '\u1161', 'क्', '\uff9e', '🏽', '\u{e0067}'])(
    'is limited however %j joins',
    (part) => {
      expect(hasOverlongCharacter(part.repeat(40))).toBe(true);
    },
  );

  test.each(['👩🏽‍❤️‍💋‍👨🏻', '🏴󠁧󠁢󠁥󠁮󠁧󠁿', '🇯🇵', '한국어'.normalize('NFD'), 'क्षत्रिय', 'น้ำที่', 'שָׁלוֹם', '届'])(
    'lets %s through, however often',
    (word) => {
      expect(hasOverlongCharacter(word.repeat(40))).toBe(false);
    },
  );
});

describe("a brand's storage", () => {
  const t = useDesk({ env: { BRAND_STORAGE_MB: '1' } });

  test('refuses the image that would overfill it, but not text, nor another brand', async () => {
    const noise = sharp(randomBytes(450 * 450 * 3), { raw: { width: 450, height: 450, channels: 3 } });
    const image = new File([new Uint8Array(await noise.png().toBuffer())], 'noise.png');
    const [full, other] = [await makeBrand(t), await makeBrand(t)];
    const [customer, stranger] = [await makeCustomer(t, full), await makeCustomer(t, other)];
    const send = (files: File[]) => customer.post(`${full.path}/customer-tickets`, ticket(files));
    expect((await send([image])).status).toBe(201);
    expect(await t.expectRefusal(413, () => send([image]))).toMatchObject({ code: 'storage_full' });
    expect((await send([])).status).toBe(201);
    expect((await stranger.post(`${other.path}/customer-tickets`, ticket([image]))).status).toBe(201);
  });
});
