import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { customerLinks, customers } from '#server/support/customers/schema.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeOperator } from '#server/testing/factories.ts';
import { queueIm } from '../outbox/outbox.ts';
import { decodeLines, encodeLines } from '../protocol/lines.ts';
import { createPairingCode } from './pairing.ts';
import { pairByHand, pairRelayByHand, pairRequest, sendRaw, type RawRequest } from './testing/device.ts';

const t = useDesk({ perTest: true });
const TOUCH = [['touch', randomUUID(), 'Sample Visitor']];

async function makeKiosk() {
  const brand = await makeBrand(t);
  const secret: string = (await brand.owner.get(`${brand.path}/hud-secret`)).body.hud_secret;
  return { brand, secret, ...(await pairByHand(t, 'kiosk', secret)) };
}

async function expectRefused(status: number, code: string, request: RawRequest) {
  const before = await t.snapshot();
  const answer = await sendRaw(t, request);
  expect([answer.status, answer.lines]).toEqual([status, [['refused', code, expect.any(String)]]]);
  expect(await t.snapshot()).toBe(before);
}

test('forged X-SecondLife headers get nobody in', async () => {
  const kiosk = await makeKiosk();
  const forged = {
    'x-secondlife-shard': 'Production',
    'x-secondlife-owner-key': kiosk.owner,
    'x-secondlife-owner-name': kiosk.brand.owner.name,
    'x-secondlife-object-key': randomUUID(),
  };
  const guessed = kiosk.sign('touch', TOUCH, { secret: 'a guess' });
  await t.expectRefusal(401, () => sendRaw(t, { ...guessed, headers: forged }));
  await expectRefused(401, 'unknown_device', { ...guessed, headers: { ...guessed.headers, ...forged } });
  await expectRefused(401, 'wrong_secret', {
    ...pairRequest('kiosk', '', kiosk.owner, kiosk.brand.id),
    headers: forged,
  });
  await expectRefused(401, 'wrong_code', { ...pairRequest('relay', ''), headers: forged });
  await t.expectRefusal(401, () => t.client().get('/me', forged));
});

test('a signature holds for its own body, action, owner and time only', async () => {
  const kiosk = await makeKiosk();
  const signed = kiosk.sign('touch', TOUCH);
  await expectRefused(401, 'unknown_device', {
    ...signed,
    body: signed.body.replace('Visitor', 'Victim'),
  });
  await expectRefused(401, 'unknown_device', { ...signed, action: 'report' });
  const headers = { ...signed.headers, 'x-secondlife-owner-key': randomUUID() };
  await expectRefused(403, 'owner_changed', { ...signed, headers });
  for (const skewSeconds of [-301, 301])
    await expectRefused(409, 'clock_skew', kiosk.sign('touch', TOUCH, { skewSeconds }));
  const answer = await sendRaw(t, kiosk.sign('touch', TOUCH, { skewSeconds: -300 }));
  expect([answer.status, answer.headers['content-type']]).toEqual([200, 'text/plain; charset=utf-8']);
});

test('a replayed request repeats no effect: at once, later, or after the sweep', async () => {
  const request = (await makeKiosk()).sign('touch', TOUCH, { skewSeconds: 300 });
  const answers = await Promise.all([1, 2, 3].map(() => sendRaw(t, request)));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409]);
  expect(await t.db.$count(customerLinks)).toBe(1);
  for (const [wait, code] of [
    [10 * MINUTE, 'replayed'],
    [2 * MINUTE, 'clock_skew'],
  ] as const) {
    t.clock.advance(wait);
    await t.sweep();
    await expectRefused(409, code, request);
  }
});

test("one brand's kiosk cannot speak for another, nor act as a relay", async () => {
  const [mine, theirs] = [await makeKiosk(), await makeKiosk()];
  await expectRefused(401, 'unknown_device', mine.sign('touch', TOUCH, { device: theirs.id }));
  await expectRefused(401, 'wrong_secret', pairRequest('kiosk', mine.secret, mine.owner, theirs.brand.id));
  await expectRefused(401, 'wrong_code', pairRequest('relay', mine.secret));
  for (const action of ['poll', 'constructor']) {
    await expectRefused(403, 'forbidden', mine.sign(action, [['want', 4, 0], ['holding']]));
  }
  await expectRefused(403, 'forbidden', (await pairRelayByHand(t)).sign('touch', TOUCH));

  await mine.call('touch', [['brand', theirs.brand.id], ...TOUCH]);
  expect(await t.db.select().from(customers)).toMatchObject([{ brand_id: mine.brand.id }]);
});

test('no link outlives a regeneration of the HUD secret that it raced with', async () => {
  const kiosk = await makeKiosk();
  const touch = () => kiosk.call('touch', [['touch', randomUUID(), 'Sample Visitor']]);
  const regenerate = () => kiosk.brand.owner.post(`${kiosk.brand.path}/regenerate-hud-secret`);
  const answers = await Promise.all([touch, touch, touch, regenerate, touch, touch].map((call) => call()));
  expect(answers.filter(({ status }) => status !== 200 && status !== 401)).toEqual([]);
  expect(await t.db.$count(customerLinks)).toBe(0);
  await expectRefused(401, 'revoked', kiosk.sign('touch', TOUCH));
});

test('a pairing code is stored hashed, pairs one object, and expires', async () => {
  const [code, late] = [await createPairingCode(t.desk, 'relay'), await createPairingCode(t.desk, 'relay')];
  expect(await t.snapshot()).not.toContain(code);
  const answers = await Promise.all([1, 2, 3].map(() => sendRaw(t, pairRequest('relay', code))));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 401, 401]);
  t.clock.advance(DAY);
  await expectRefused(401, 'wrong_code', pairRequest('relay', late));
});

test('malformed lines are refused', async () => {
  const [kiosk, relay] = [await makeKiosk(), await pairRelayByHand(t)];
  const requests = [
    { action: 'pair', body: '' },
    { action: 'pair', body: 'at|%E0%A4%A|1|2|3' },
    pairRequest('toaster', kiosk.secret),
    pairRequest('kiosk', kiosk.secret, 'no uuid'),
    kiosk.sign('touch', [['touch', 'no uuid', 'Name']]),
    kiosk.sign('touch', [['touch', randomUUID(), '\0']]),
    kiosk.sign('touch', Array(5).fill(TOUCH[0])),
    relay.sign('poll', [['want', 4, 21], ['holding']]),
    relay.sign('poll', [['want', 4, 0], ['holding'], ['sent', '1,99999999999']]),
  ];
  for (const request of requests) await expectRefused(400, 'invalid_input', request);
  await t.expectRefusal(400, () => t.client().post('/api/inworld/pair', { json: true }));
});

test('any text survives the encoding, as ASCII', () => {
  const field = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('|', '\n', '%7C', '+'));
  fc.assert(
    fc.property(fc.array(field), (fields) => {
      const lines = [['first', ...fields], ['second']];
      expect(encodeLines(lines)).toMatch(/^[ -~]+\nsecond$/);
      expect(decodeLines(encodeLines(lines))).toEqual(lines);
    }),
  );
});

test('of a relay and its copy only the newer gets jobs, and the older works again once that is gone', async () => {
  const relay = await pairRelayByHand(t);
  const [original, copy] = [randomUUID(), randomUUID()];
  const pollBy = (object: string): RawRequest => {
    const signed = relay.sign('poll', [['want', 4, 0], ['holding']]);
    return { ...signed, headers: { ...signed.headers, 'x-secondlife-object-key': object } };
  };
  const imsFor = async (object: string) =>
    (await sendRaw(t, pollBy(object))).lines.filter(([name]) => name === 'im');
  expect(await imsFor(original)).toEqual([]);
  await transact(t.desk, (tx) => queueIm(tx, { to: relay.owner, text: 'Sample' }));

  expect(await imsFor(copy)).toHaveLength(1);
  await expectRefused(409, 'copied', pollBy(original));
  t.clock.advance(MINUTE);
  expect(await imsFor(original)).toHaveLength(1);
  await expectRefused(409, 'copied', pollBy(copy));
});

test.each(['its brand', 'the operator'])(
  'the script of a kiosk that %s revoked pairs in no other object, and the other kiosks work on',
  async (who) => {
    const { brand, secret, id } = await makeKiosk();
    const [other, alsoOld] = [await pairByHand(t, 'kiosk', secret), await pairByHand(t, 'kiosk', secret)];
    if (who === 'its brand') await ok(brand.owner.delete(`${brand.path}/kiosks/${id}`));
    else await ok((await makeOperator(t)).delete(`/operator/objects/${id}`));
    await expectRefused(401, 'wrong_secret', pairRequest('kiosk', secret));
    expect((await other.call('touch', TOUCH)).status).toBe(200);

    const { hud_secret } = await ok(brand.owner.get(`${brand.path}/hud-secret`));
    await ok(brand.owner.delete(`${brand.path}/kiosks/${alsoOld.id}`));
    expect((await sendRaw(t, pairRequest('kiosk', hud_secret))).status).toBe(200);
  },
);
