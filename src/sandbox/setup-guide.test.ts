import { expect, test } from 'vitest';
import { PACKAGE_NAME } from '#contracts/grid/devices/setup-package.ts';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeUser } from '#server/testing/factories.ts';
import { box } from './grid/items.ts';
import { INTEGERS } from './grid/vocabulary.ts';
import { attachGrid, imsOf } from './testing/grid.ts';

const t = useDesk({ perTest: true });

const DELIVER = '/api/package/deliver';

test('the package goes to the caller only, three times an hour, from the relay that holds it', async () => {
  const w = await attachGrid(t);
  (await w.rezRelay('Sample Cove')).setItem(PACKAGE_NAME, box());
  await w.runFor(25 * SECOND);
  const [user, other] = [await makeUser(t), await makeUser(t)];
  const { inbox } = w.avatar(user);
  await t.expectRefusal(403, () => user.post(DELIVER, { userUuid: other.uuid }));
  for (const body of [{}, { userUuid: user.uuid.toUpperCase() }, { userUuid: user.uuid }]) {
    expect((await user.post(DELIVER, body)).body.success).toBe(true);
  }
  await t.expectRefusal(429, () => user.post(DELIVER, {}));
  await w.runFor(30 * SECOND);
  expect(inbox).toEqual(Array(3).fill({ kind: 'inventory', from: 'Rezdesk Relay', text: PACKAGE_NAME }));
});

test('without a package that the relay can copy and give, the caller is told so', async () => {
  const w = await attachGrid(t);
  const { owner: user, path } = await makeBrand(t);
  for (const item of [undefined, box(INTEGERS.PERM_TRANSFER), box(INTEGERS.PERM_COPY)]) {
    w.relay.setItem(PACKAGE_NAME, item);
    await w.runFor(25 * SECOND);
    expect((await user.post(DELIVER, {})).body.code).toBe('no_package');
    expect((await user.get(`${path}/setup`)).body.has_package).toBe(false);
  }
  w.relay.suspend();
  await w.runFor(2 * MINUTE);
  expect((await user.post(DELIVER, {})).body.code).toBe('relay_offline');
});

test("a brand lists and revokes its own kiosks, and no other's", async () => {
  const w = await attachGrid(t);
  const [brand, other] = [await makeBrand(t), await makeBrand(t)];
  const kiosksOf = async ({ owner, path }: typeof brand) => (await owner.get(`${path}/setup`)).body.kiosks;
  const kiosk = await w.rezKiosk(brand);
  await w.rezKiosk(other);
  const [[own, ...more], [foreign]] = [await kiosksOf(brand), await kiosksOf(other)];
  expect([own, more]).toMatchObject([{ kind: 'kiosk', online: true, region: 'Sample Bay' }, []]);
  expect(own).not.toHaveProperty('key');
  await t.expectRefusal(404, () => brand.owner.delete(`${brand.path}/kiosks/${foreign.id}`));
  await brand.owner.delete(`${brand.path}/kiosks/${own.id}`);
  await w.runUntil(() => kiosk.hoverText.includes('revoked'));
  expect(await kiosksOf(brand)).toEqual([]);
});

test('the answer to a test ticket reaches the member who opened it', async () => {
  const w = await attachGrid(t);
  const { owner, path } = await makeBrand(t);
  const avatar = w.avatar(owner);
  const stepsDone = async () =>
    Object.entries((await owner.get(`${path}/setup`)).body.done).filter(([, done]) => done);
  expect(await stepsDone()).toEqual([]);
  const { ticket_id } = (await owner.post(`${path}/test-ticket`)).body;
  expect(await stepsDone()).toEqual([['ticket', true]]);
  await owner.post(`${path}/tickets/${ticket_id}/replies`, { message: 'It works' });
  await w.runFor(5 * SECOND);
  expect(imsOf(avatar).join()).toContain('It works');
});
