import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { readScript } from '#server/grid/devices/scripts.ts';
import { redeemCustomerLink } from '#server/support/customers/links.ts';
import { customers } from '#server/support/customers/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { OPENSIMULATOR, SECOND_LIFE, type Platform } from './grid/platforms.ts';
import { isPaired } from './rez-device.ts';
import { attachGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true });

async function openShop(platform?: Platform, name?: string) {
  const w = await attachGrid(t, { platform });
  const brand = await makeBrand(t, name);
  const kiosk = await w.rezKiosk(brand);
  const visitor = w.grid.addAvatar('Visitor');
  const touch = (object = kiosk) => (object.touch(visitor), w.nextMessage(visitor));
  const script: string = (await brand.owner.get(`${brand.path}/kiosk-script`)).body.script;
  return { w, brand, kiosk, visitor, touch, script, owner: w.avatar(brand.owner) };
}

const brandRow = async (id: number) => (await t.db.select().from(brands).where(eq(brands.id, id)))[0]!;

test.each([SECOND_LIFE, OPENSIMULATOR])('a touch on $shard gives a link that signs in', async (platform) => {
  const { w, brand, visitor, touch } = await openShop(platform);
  const { url } = await touch();
  await w.runFor(SECOND);
  expect(visitor.inbox).toMatchObject([
    { kind: 'chat', url },
    { kind: 'url', url },
  ]);
  expect((await redeemCustomerLink(t.desk, new URL(url!).searchParams.get('code')!)).brandId).toBe(brand.id);
  expect(await t.db.select().from(customers)).toMatchObject([
    { avatar_uuid: visitor.uuid, avatar_name: 'Visitor' },
  ]);
});

test('a crowd gets a link each, through lost replies and under the longest name', async () => {
  const { w, kiosk } = await openShop(OPENSIMULATOR, '👩🏽‍🎤'.repeat(100));
  const crowd = Array.from({ length: 30 }, (_, index) => w.grid.addAvatar(`Visitor ${index}`));
  let replies = 0;
  w.grid.dropsReply = () => ++replies % 4 === 0;
  for (const avatar of [...crowd, ...crowd]) kiosk.touch(avatar);
  await w.runFor(MINUTE);
  const links = crowd.flatMap(({ inbox }) =>
    inbox.filter(({ kind }) => kind === 'url').map(({ url }) => url),
  );
  expect(new Set(links).size).toBe(30);
  for (const link of links) expect(link).toMatch(/code=[0-9a-f]{32}&brandId=\d+$/);
});

test("a kiosk's place becomes the brand's kiosk SLURL, unless it has one", async () => {
  const { w, brand } = await openShop();
  const slurl = 'https://maps.secondlife.com/secondlife/Sample%20Bay/128/64/22';
  expect((await brandRow(brand.id)).kiosk_slurl).toBe(slurl);
  await t.db.update(brands).set({ kiosk_slurl: 'By the fountain' });
  await w.rezKiosk(brand);
  await w.runFor(2 * MINUTE);
  expect((await brandRow(brand.id)).kiosk_slurl).toBe('By the fountain');
});

test('regenerating the HUD secret revokes the kiosk, until the new script is pasted', async () => {
  const { w, brand, kiosk, owner, touch } = await openShop();
  const other = await w.rezKiosk(await makeBrand(t));
  await brand.owner.post(`${brand.path}/regenerate-hud-secret`);
  expect((await touch()).text).toContain('Sorry');
  expect(owner.inbox.at(-1)!.text).toMatch(/revoked\. Paste a new script/);
  expect((await touch(other)).url).toBeDefined();

  kiosk.scripts[0]!.reset();
  expect((await w.nextMessage(owner)).text).toContain('key was revoked');
  kiosk.linksetData.clear();
  kiosk.scripts[0]!.reset();
  expect((await w.nextMessage(owner)).text).toContain("The HUD secret is not this brand's");

  const { name, script } = (await brand.owner.get(`${brand.path}/kiosk-script`)).body;
  kiosk.saveScript(name, script);
  expect((await touch()).url).toBeDefined();
});

test("another brand's secret, or one made to break out of its quotes, pairs nothing", async () => {
  const { w, brand, owner } = await openShop();
  const before = await t.db.$count(devices);
  const foreign = (await brandRow((await makeBrand(t)).id)).hud_secret;
  for (const code of [foreign, '"; integer x = "\\', '$& \n%']) {
    const kiosk = await w.rez({ kind: 'kiosk', code, brandId: brand.id }, { owner: owner.uuid });
    expect(kiosk.hoverText).toBe(
      "The HUD secret is not this brand's. Paste a new script from your help desk.",
    );
  }
  expect(await t.db.$count(devices)).toBe(before);
});

test('a script that is old or not filled in says so', async () => {
  const { w, kiosk, owner, script } = await openShop();
  kiosk.saveScript(kiosk.name, script.replace(/VERSION = \d+/, 'VERSION = 0'));
  expect((await w.nextMessage(owner)).text).toMatch(/out of date\. Paste a new script/);
  kiosk.saveScript(kiosk.name, await readScript('kiosk'));
  expect((await w.nextMessage(owner)).text).toContain('not set up');
});

test('a reset or a new rez keeps the key, and a new owner does not get it', async () => {
  const { w, kiosk, visitor, touch } = await openShop();
  kiosk.scripts[0]!.reset();
  expect((await touch()).url).toBeDefined();
  kiosk.suspend();
  kiosk.rezAgain();
  expect((await touch()).url).toBeDefined();
  expect(await t.db.$count(devices, eq(devices.kind, 'kiosk'))).toBe(1);

  kiosk.giveTo(visitor.uuid);
  await w.runFor(2 * MINUTE);
  expect([isPaired(kiosk), visitor.inbox.at(-1)!.text]).toEqual([
    false,
    expect.stringContaining('new owner'),
  ]);
});

test('a kiosk that is deeded to a group still gives its link, in chat', async () => {
  const { w, kiosk, visitor, touch } = await openShop();
  kiosk.giveTo(randomUUID(), { deeded: true });
  await touch();
  await w.runFor(SECOND);
  expect(visitor.inbox).toMatchObject([{ kind: 'chat', url: expect.stringContaining('/customer-short') }]);
});

test.each([
  ['the server is down', 'Cannot reach', (w: any, off: boolean) => (w.server.app = off ? undefined : t.app)],
  [
    'its brand is deleted',
    'was deleted',
    (_: any, off: boolean) => t.db.update(brands).set({ deleted_at: off ? t.clock.now() : null }),
  ],
])('a kiosk apologises while %s, and recovers by itself', async (_, complaint, switchOff) => {
  const { w, owner, touch } = await openShop();
  await switchOff(w, true);
  expect((await touch()).text).toContain('Sorry');
  expect(owner.inbox.at(-1)!.text).toContain(complaint);
  await switchOff(w, false);
  await w.runFor(MINUTE);
  expect((await touch()).url).toBeDefined();
});

test.each(['kiosk', 'terminal', 'payment-hud', 'delivery-box', 'refund-box'])(
  'the relay and the %s have the same connection code',
  async (kind) => {
    const shared = async (file: string) =>
      (await readScript(file)).match(/\/\/ ---- The connection.*of the connection/s)![0];
    expect(await shared(kind)).toBe(await shared('relay'));
  },
);
