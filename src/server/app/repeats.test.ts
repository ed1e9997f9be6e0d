import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';

const t = useDesk();

test('a repeated request for a new HUD secret makes one', async () => {
  const { owner, path } = await makeBrand(t);
  const regenerate = (key: string) =>
    ok(owner.post(`${path}/regenerate-hud-secret`, {}, { 'idempotency-key': key }));
  const first = await regenerate('first');
  expect(await regenerate('first')).toEqual(first);
  expect((await regenerate('second')).hud_secret).not.toBe(first.hud_secret);
});

test('a repeated block keeps its date and its reason, and is logged once', async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const { uuid } = await makeCustomer(t, brand);
  await ok(owner.post(`${path}/blocks`, { customer_uuid: uuid, reason: 'Spam' }));
  t.clock.advance(MINUTE);
  const before = await t.snapshot();
  await ok(owner.post(`${path}/blocks`, { customer_uuid: uuid }));
  expect(await t.snapshot()).toBe(before);
});

test("a repeated request for a webhook's new secret leaves the old one its day", async () => {
  const { owner, path } = await makeBrand(t);
  const fields = {
    kind: 'signed',
    name: 'Sample',
    url: 'https://receiver.example/hook',
    events: ['ticket.created'],
  };
  const { webhook } = await ok(owner.post(`${path}/webhooks`, fields));
  const regenerate = () =>
    ok(owner.post(`${path}/webhooks/${webhook.id}/regenerate-secret`, {}, { 'idempotency-key': 'once' }));
  const first = await regenerate();
  const before = await t.snapshot();
  expect(await regenerate()).toEqual(first);
  expect(await t.snapshot()).toBe(before);
});
