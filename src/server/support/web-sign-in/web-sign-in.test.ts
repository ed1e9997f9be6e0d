import { expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { sendRaw } from '#server/grid/devices/testing/device.ts';
import { act, makeRule, when } from '#server/integrations/rules/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { lastCode, makeAvatar, makeBrand, makeCustomer, markRelayOnline } from '#server/testing/factories.ts';
import { customers } from '../customers/schema.ts';
import { ok } from '../tickets/testing/factories.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on' } });

async function openPortal(web_sign_in_enabled = true) {
  await markRelayOnline(t);
  const brand = await makeBrand(t);
  if (web_sign_in_enabled)
    await ok(brand.owner.patch(`${brand.path}/channel-settings`, { web_sign_in_enabled }));
  return {
    ...brand,
    send: (avatar: string, headers?: Record<string, string>) =>
      t.client().post(`${brand.path}/web-sign-in/send-code`, { avatar }, headers),
    verify: (avatar: string, code: string, headers?: Record<string, string>) =>
      t.client().post(`${brand.path}/web-sign-in/verify-code`, { avatar, code }, headers),
  };
}

test('both channels start off, and a code is then refused', async () => {
  const portal = await openPortal(false);
  const { name } = await makeAvatar(t);
  expect(await ok(portal.owner.get(`${portal.path}/channel-settings`))).toEqual({
    im_tickets_enabled: false,
    web_sign_in_enabled: false,
  });
  await t.expectRefusal(403, () => portal.send(name));
});

test('a code signs in once, at that portal alone, and the brand knows nobody before it is used', async () => {
  const [portal, other, { name, uuid }] = [await openPortal(), await openPortal(), await makeAvatar(t)];
  const sent = await ok(portal.send(` ${name.toLowerCase().replace(' ', '.')} `));
  const code = await lastCode(t, uuid);
  expect(JSON.stringify(sent)).not.toContain(code);
  expect(await t.db.$count(customers)).toBe(0);

  expect((await other.verify(name, code)).status).toBe(400);
  expect((await t.client().post('/api/verify-code', { avatarName: name, code })).status).toBe(400);
  const customer = t.client((await ok(portal.verify(name, code))).token);
  expect((await portal.verify(name, code)).status).toBe(400);
  for (const path of ['/api/me', `${other.path}/customer-tickets`])
    expect((await customer.get(path)).status).toBe(401);

  await ok(customer.post(`${portal.path}/customer-tickets`, { subject: 'Sample', description: 'Sample' }));
  expect((await ok(portal.owner.get(`${portal.path}/tickets`))).tickets).toMatchObject([
    { channel: 'web', customer_uuid: uuid },
  ]);
});

test("a code has five tries and ten minutes, and speaks the browser's language", async () => {
  const [portal, { name, uuid }, german] = [
    await openPortal(),
    await makeAvatar(t),
    { 'accept-language': 'de' },
  ];
  await ok(portal.send(name, german));
  expect(await t.imsTo(uuid)).toEqual([expect.stringContaining('Dein Code')]);
  expect((await portal.verify(name, 'wrong', german)).body.error).toBe(
    'Dieser Code stimmt nicht. Noch 4 Versuche.',
  );
  for (let n = 0; n < 4; n++) await portal.verify(name, 'wrong');
  expect((await portal.verify(name, await lastCode(t, uuid))).body.code).toBe('code_expired');

  await ok(portal.send(name));
  const code = await lastCode(t, uuid);
  t.clock.advance(10 * MINUTE);
  expect((await portal.verify(name, code)).body.code).toBe('code_expired');
});

test("codes count against the brand's IMs to strangers until they are used, and one avatar gets few", async () => {
  const portal = await openPortal();
  const [first, late] = [await makeAvatar(t), await makeAvatar(t)];
  await ok(portal.send(first.name));
  for (let n = 1; n < 10; n++) await ok(portal.send((await makeAvatar(t)).name));
  expect((await portal.send(late.name)).body.code).toBe('stranger_limit');
  expect(await t.imsTo(late.uuid)).toEqual([]);

  await ok(portal.verify(first.name, await lastCode(t, first.uuid)));
  for (let n = 0; n < 5; n++) await ok(portal.send(late.name));
  await t.expectRefusal(429, () => portal.send(late.name));
});

test('a suspended brand sends no code, and takes none', async () => {
  const [portal, { name, uuid }] = [await openPortal(), await makeAvatar(t)];
  await ok(portal.send(name));
  const code = await lastCode(t, uuid);
  await t.db.update(brands).set({ suspended_at: t.clock.now() });
  await t.expectRefusal(404, () => portal.send(name));
  await t.expectRefusal(404, () => portal.verify(name, code));
});

test('a ticket takes its channel from the way in, and a rule can ask for it', async () => {
  const portal = await openPortal();
  await makeRule(portal, {
    trigger: 'ticket.created',
    conditions: [when('channel', 'is', 'hud')],
    actions: [act('add_tag', 'hud')],
  });
  const [byKiosk, { uuid }] = [await makeCustomer(t, portal), await makeAvatar(t)];
  await sendRaw(t, {
    action: 'hud-link',
    body: `link|1|${portal.id}|${uuid}`,
    headers: { 'x-secondlife-shard': 'Production' },
  });
  const code = /code=(\w+)/.exec((await t.imsTo(uuid))[0]!)![1];
  const byHud = t.client((await ok(t.client().get(`/api/customer-token-by-code?code=${code}`))).token);
  const text = { subject: 'Sample', description: 'Sample' };
  for (const customer of [byKiosk, byHud]) await ok(customer.post(`${portal.path}/customer-tickets`, text));
  await ok(portal.owner.post(`${portal.path}/tickets`, { ...text, customer_uuid: uuid }));

  const { tickets } = await ok(portal.owner.get(`${portal.path}/tickets`));
  expect(tickets.toSorted((a: any, b: any) => a.id - b.id)).toMatchObject([
    { channel: 'kiosk', tags: [] },
    { channel: 'hud', tags: ['hud'] },
    { channel: 'staff', tags: [] },
  ]);
  expect((await portal.owner.get(`${portal.path}/tickets/export.csv`)).raw.toString()).toMatch(
    /"channel"[^]*"hud"/,
  );
});
