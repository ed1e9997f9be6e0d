import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { HOUR, SECOND } from '#contracts/platform/time.ts';
import { sendRaw } from '#server/grid/devices/testing/device.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { redeemCustomerLink } from '#server/support/customers/links.ts';
import { ensureCustomer } from '#server/support/customers/queries.ts';
import { customers } from '#server/support/customers/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeUser, markRelayOnline } from '#server/testing/factories.ts';
import { OPENSIMULATOR, SECOND_LIFE, type Platform } from './grid/platforms.ts';
import { attachGrid, imsOf } from './testing/grid.ts';

const t = useDesk({ perTest: true });

async function wearHud(platform?: Platform) {
  const w = await attachGrid(t, { platform });
  const brand = await makeBrand(t);
  const wearer = w.grid.addAvatar('Sample Wearer');
  const { name, script } = (await brand.owner.get(`${brand.path}/customer-hud-script`)).body;
  const hud = w.grid.rez({ name, owner: wearer.uuid });
  hud.saveScript(name, script);
  async function touch() {
    await w.runFor(6 * SECOND);
    hud.touch(wearer);
    await w.runFor(4 * SECOND);
    return wearer.inbox.findLast(({ from }) => from === name)?.text;
  }
  return { w, brand, wearer, hud, script, touch };
}

const ask = (brandId: number | string, uuid: string, version = 1) =>
  sendRaw(t, { action: 'hud-link', body: `link|${version}|${brandId}|${uuid}` });

test.each([SECOND_LIFE, OPENSIMULATOR])('on $shard, the relay IMs its wearer a link', async (platform) => {
  const { brand, wearer, script, touch } = await wearHud(platform);
  expect(script).not.toContain((await brand.owner.get(`${brand.path}/hud-secret`)).body.hud_secret);
  expect(await touch()).toContain('on its way');
  const links = wearer.inbox.filter(({ url }) => url);
  expect(links).toMatchObject([{ kind: 'im', from: 'Rezdesk Relay' }]);
  const code = new URL(links[0]!.url!).searchParams.get('code')!;
  expect((await redeemCustomerLink(t.desk, code)).brandId).toBe(brand.id);
  expect(await t.db.select().from(customers)).toMatchObject([{ avatar_name: 'Sample Wearer' }]);
  expect((await brand.owner.get(`${brand.path}/setup`)).body.done.customer_hud).toBe(true);
});

test('it leaves a name that is held, and stops at three links an hour', async () => {
  const { brand, wearer, touch } = await wearHud();
  await ensureCustomer(t.desk, brand.id, { uuid: wearer.uuid, name: 'Earlier Name' });
  for (let round = 0; round < 3; round++) await touch();
  expect(await touch()).toContain('try again in 60 minutes');
  expect(imsOf(wearer)).toHaveLength(3);
  expect(await t.db.select().from(customers)).toMatchObject([{ avatar_name: 'Earlier Name' }]);
});

test('it tells its wearer of a server that is down or an answer that is lost, and recovers', async () => {
  const { w, wearer, hud, touch } = await wearHud();
  w.grid.dropsReply = ({ url }) => url.endsWith('hud-link');
  await touch();
  await w.runFor(30 * SECOND);
  expect(wearer.inbox.at(-1)!.text).toContain('cannot be reached');
  w.grid.dropsReply = () => false;
  expect(await touch()).toContain('on its way');
  w.server.app = undefined;
  expect(await touch()).toContain('cannot be reached');
  for (let round = 0; round < 40; round++) hud.touch(wearer);
  await w.runFor(SECOND);
  expect(w.calls.filter(({ url }) => url.endsWith('hud-link'))).toHaveLength(3);
});

test('a key that is no avatar gets no record and no IM', async () => {
  const { w, brand } = await wearHud();
  expect((await w.during(() => ask(brand.id, randomUUID()))).status).toBe(404);
  expect(await t.db.$count(customers)).toBe(0);
  expect((await t.db.select().from(outbox)).map(({ kind }) => kind)).toEqual(['look_up']);
});

test('a request that cannot be served is refused in words, and sends nothing', async () => {
  const { id, owner } = await makeBrand(t);
  const refusal = async (...args: Parameters<typeof ask>) => (await ask(...args)).lines[0]![1];
  t.clock.advance(HOUR);
  expect(await refusal(id, owner.uuid)).toBe('relay_offline');
  await markRelayOnline(t);
  expect(await refusal(id, owner.uuid, 0)).toBe('old_version');
  expect(await refusal(id + 1, owner.uuid)).toBe('not_found');
  expect(await refusal(id, 'nobody')).toBe('invalid_input');
  expect(await t.db.$count(outbox)).toBe(0);
});

test('links are limited for an avatar across brands, and for a brand across avatars', async () => {
  const [first, second, third, fourth] = [
    await makeBrand(t),
    await makeBrand(t),
    await makeBrand(t),
    await makeBrand(t),
  ];
  await markRelayOnline(t);
  const accepted = async (calls: [number, string][]) => {
    let count = 0;
    for (const call of calls) count += Number((await ask(...call)).status === 200);
    return count;
  };
  const thrice = (brandId: number, uuid: string) => Array<[number, string]>(3).fill([brandId, uuid]);
  expect(
    await accepted([first, second, third, fourth].flatMap(({ id }) => thrice(id, first.owner.uuid))),
  ).toBe(10);
  const crowd = [];
  for (let index = 0; index < 7; index++) crowd.push(await makeUser(t));
  expect(await accepted(crowd.flatMap(({ uuid }) => thrice(first.id, uuid)))).toBe(20 - 3);
});
