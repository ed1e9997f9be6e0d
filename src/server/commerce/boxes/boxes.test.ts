import { expect, test } from 'vitest';
import { pairByHand, pairRequest, sendRaw } from '#server/grid/devices/testing/device.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, type TestBrand } from '#server/testing/factories.ts';
import { boxCode, pairBoxByHand } from './testing/factories.ts';

const t = useDesk();
const kindsOf = async ({ owner, path }: TestBrand) =>
  (await ok(owner.get(`${path}/boxes`))).boxes.map(({ kind }: any) => kind);

test('a script pairs one box of its kind with its brand, and holds the ceilings', async () => {
  const [brand, other] = [await makeBrand(t), await makeBrand(t)];
  const body = { kind: 'refund_box', max_refund_l: 300, max_daily_l: 900 };
  const { code, script } = await ok(brand.owner.post(`${brand.path}/pairing-codes`, body));
  expect(script).toContain(`PAIRING_CODE = "${code}"`);
  expect(script).toMatch(/MAX_REFUND = 300;.*MAX_DAILY = 900;/s);
  expect((await sendRaw(t, pairRequest('delivery-box', code))).status).toBe(401);
  await pairByHand(t, 'refund-box', code, brand.owner.uuid);
  expect((await sendRaw(t, pairRequest('refund-box', code))).status).toBe(401);
  expect((await ok(brand.owner.get(`${brand.path}/boxes`))).boxes).toMatchObject([
    { kind: 'refund-box', owner_name: brand.owner.name, region: 'Sample Bay', online: true },
  ]);
  expect(await kindsOf(other)).toEqual([]);
});

test('a manager neither pairs nor revokes a refund box', async () => {
  const brand = await makeBrand(t);
  const manager = await makeMember(t, brand, 'manager');
  const box = await pairBoxByHand(t, brand, 'refund-box');
  expect((await manager.post(`${brand.path}/pairing-codes`, { kind: 'refund_box' })).status).toBe(403);
  expect((await manager.delete(`${brand.path}/boxes/${box.id}`)).status).toBe(403);
  await ok(brand.owner.delete(`${brand.path}/boxes/${box.id}`));
  expect((await box.call('report')).lines[0]![1]).toBe('revoked');
});

test('boxes and unused scripts go with the role of whoever fetched them, and with their owner', async () => {
  const brand = await makeBrand(t);
  const member = await makeMember(t, brand, 'co-owner');
  for (const kind of ['delivery-box', 'refund-box'] as const)
    await pairByHand(t, kind, await boxCode(brand, kind, member));
  const unused = await boxCode(brand, 'refund-box', member);
  await ok(brand.owner.put(`${brand.path}/members/${member.id}/role`, { role: 'manager' }));
  expect(await kindsOf(brand)).toEqual(['delivery-box']);
  expect((await sendRaw(t, pairRequest('refund-box', unused))).status).toBe(401);

  await pairBoxByHand(t, brand, 'refund-box', member.uuid);
  await pairBoxByHand(t, brand, 'refund-box');
  await ok(brand.owner.delete(`${brand.path}/members/${member.id}`));
  expect(await kindsOf(brand)).toEqual(['refund-box']);
});
