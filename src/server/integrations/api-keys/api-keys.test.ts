import { expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { MAX_API_KEYS } from '#contracts/integrations/api-keys/rules.ts';
import { LIVE_CLOSE } from '#contracts/platform/live.ts';
import { OPEN_TO_API_KEYS } from '#server/app/access/testing/open-routes.ts';
import { addBrand, makePaidBrand, TIER } from '#server/billing/subscriptions/testing/factories.ts';
import { makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, type TestBrand, type TestUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';

const t = useDesk({ env: { BILLING: 'on' } });

async function makeKey(brand: TestBrand, creator: TestUser = brand.owner) {
  const { key, api_key } = await ok(creator.post(`${brand.path}/api-keys`, { name: 'Vendor script' }));
  return { ...t.client(key), key, path: `${brand.path}/api-keys/${api_key.id}` };
}

test('a key is shown once, acts as its creator until it is revoked, and is never stored', async () => {
  const brand = await makeBrand(t);
  const script = await makeKey(brand);
  const keys = async () => (await ok(brand.owner.get(`${brand.path}/api-keys`))).api_keys;
  expect(await keys()).toMatchObject([
    { ends_with: script.key.slice(-4), role: 'manager', last_used_at: null },
  ]);

  const ticket = await makeTicket(t, brand);
  expect(await makeReply(script, ticket.path)).toMatchObject({ user_id: brand.owner.id });
  await ok(script.patch(`${brand.path}/faqs/toggle`, { enabled: false }));
  const [entry] = (await ok(brand.owner.get(`${brand.path}/audit-log`))).entries;
  expect(entry).toMatchObject({ actor_name: brand.owner.name, api_key_name: 'Vendor script' });
  expect(await keys()).toMatchObject([{ last_used_at: t.clock.now().toISOString() }]);
  expect(JSON.stringify(await keys()) + (await t.snapshot())).not.toContain(script.key.slice(4));

  const other = await makeBrand(t);
  await t.expectRefusal(404, () => other.owner.delete(script.path.replace(brand.path, other.path)));
  await ok(brand.owner.delete(script.path));
  await t.expectRefusal(401, () => script.get(ticket.path));
});

test("an owner's key is a manager's, in one brand, and opens nothing that is personal", async () => {
  const brand = await makePaidBrand(t, TIER.pro);
  const sister = await addBrand(brand.owner);
  const rep = await makeMember(t, brand, 'representative');
  const script = await makeKey(brand);

  const seen = (await ok(script.get(brand.path))).brand;
  expect(seen).toMatchObject({ role: 'manager', can: { administer: false, own: false } });
  expect(seen).not.toHaveProperty('balance_l');
  await t.expectRefusal(404, () => script.get(`${sister.path}/tickets`));
  await t.expectRefusal(403, () => script.delete(`${brand.path}/members/${rep.id}`));
  await t.expectRefusal(403, () => script.post(`${brand.path}/invite`, { customer_uuid: sister.owner.uuid }));
  await t.expectRefusal(403, () => script.get(`${brand.path}/subscription`));
  expect(await (await openSocket(t, script.key)).closeCode).toBe(LIVE_CLOSE.badToken);

  const before = await t.snapshot();
  for (const [route, { scope }] of Object.entries(contracts)) {
    if (scope === 'public' || scope === 'device' || OPEN_TO_API_KEYS.some((open) => open === route)) continue;
    const [method, path] = route.replace(':brandId', String(brand.id)).replace(/:\w+/g, '1').split(' ');
    const expected = ['user', 'operator', 'customer'].includes(scope) ? 401 : 403;
    expect((await script.send(method!, `/api${path}`)).status, route).toBe(expected);
  }
  expect(await t.snapshot()).toBe(before);
});

test("a key follows its creator's role down, and ends when they leave", async () => {
  const brand = await makeBrand(t);
  const partner = await makeMember(t, brand, 'co-owner');
  const script = await makeKey(brand, partner);
  const membership = `${brand.path}/members/${partner.id}`;
  await ok(script.get(`${brand.path}/insights`));
  for (const role of ['manager', 'representative']) await ok(brand.owner.put(`${membership}/role`, { role }));
  await t.expectRefusal(403, () => script.get(`${brand.path}/insights`));
  await ok(script.get(`${brand.path}/tickets`));

  await ok(partner.delete(membership));
  await t.expectRefusal(401, () => script.get(`${brand.path}/tickets`));
  expect((await ok(brand.owner.get(`${brand.path}/api-keys`))).api_keys).toEqual([]);
});

test('a key needs a name, and a brand has only so many', async () => {
  const brand = await makeBrand(t);
  await t.expectRefusal(400, () => brand.owner.post(`${brand.path}/api-keys`, { name: ' ' }));
  for (let made = 0; made < MAX_API_KEYS; made++) await makeKey(brand);
  await t.expectRefusal(409, () => brand.owner.post(`${brand.path}/api-keys`, { name: 'One more' }));
});
