import { beforeEach, expect, test } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { makeInvitation } from '#server/brands/invitations/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  lastCode,
  makeBrand,
  makeCustomer,
  makeMember,
  makeUser,
  markRelayOnline,
} from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';

const t = useDesk();
beforeEach(() => markRelayOnline(t));

async function makeScene() {
  const brand = await makeBrand(t);
  const heir = await makeMember(t, brand, 'representative');
  const call = (route: string, body?: object) => brand.owner.post(`${brand.path}/${route}`, body);
  const initiate = async (act: string, newOwnerId = heir.id) => {
    await call(`initiate-${act}`, { newOwnerId });
    return lastCode(t, brand.owner.uuid);
  };
  const confirm = (act: string, confirmationCode: string) => () =>
    call(`confirm-${act}`, { confirmationCode });
  return { brand, heir, call, initiate, confirm };
}

test('a transfer makes the member the owner, and the owner a co-owner who cannot delete the brand', async () => {
  const { brand, heir, call, confirm } = await makeScene();
  const started = await call('initiate-transfer', { newOwnerId: heir.id });
  expect(started.body).toMatchObject({ brandName: brand.name, newOwnerName: heir.name, expiresIn: 600 });
  const code = await lastCode(t, brand.owner.uuid);
  expect(JSON.stringify(started.body)).not.toContain(code);
  await t.expectRefusal(400, confirm('transfer', code === '000000' ? '000001' : '000000'));
  expect((await confirm('transfer', code)()).status).toBe(200);

  const { members } = (await heir.get(`${brand.path}/members`)).body;
  expect(members).toMatchObject([
    { user_id: heir.id, role: 'owner' },
    { user_id: brand.owner.id, role: 'co-owner' },
  ]);
  expect(await t.imsTo(heir.uuid)).toEqual([expect.stringContaining('promoted to Owner')]);
  await t.expectRefusal(403, () => call('initiate-delete'));
});

test('the new owner must be another member, then and at the end', async () => {
  const { brand, heir, call, initiate, confirm } = await makeScene();
  for (const newOwnerId of [brand.owner.id, (await makeUser(t)).id, undefined]) {
    await t.expectRefusal(400, () => call('initiate-transfer', { newOwnerId }));
  }
  const code = await initiate('transfer');
  await heir.delete(`${brand.path}/members/${heir.id}`);
  await t.expectRefusal(409, confirm('transfer', code));
});

test('a code is good only for the act and the member that it named', async () => {
  const { brand, initiate, confirm } = await makeScene();
  const first = await initiate('transfer');
  await t.expectRefusal(400, confirm('delete', first));
  await initiate('transfer', (await makeMember(t, brand, 'manager')).id);
  await t.expectRefusal(400, confirm('transfer', first));
});

test.each(['transfer', 'delete'])(
  'a code to %s is void once cancelled, or after ten minutes',
  async (act) => {
    const { call, initiate, confirm } = await makeScene();
    const cancelled = await initiate(act);
    await call(`cancel-${act}`);
    await t.expectRefusal(400, confirm(act, cancelled));
    const late = await initiate(act);
    t.clock.advance(10 * MINUTE);
    await t.expectRefusal(400, confirm(act, late));
  },
);

test('nothing starts while the relay is offline', async () => {
  const { heir, call } = await makeScene();
  t.clock.advance(5 * MINUTE);
  await t.expectRefusal(409, () => call('initiate-transfer', { newOwnerId: heir.id }));
  await t.expectRefusal(409, () => call('initiate-delete'));
});

test('a deleted brand is gone at once for its team, its customers and its invitees', async () => {
  const { brand, heir, initiate, confirm } = await makeScene();
  const invitation = await makeInvitation(t, brand);
  const staffSocket = await openSocket(t, heir.token);
  const customerSocket = await openSocket(t, (await makeCustomer(t, brand)).token);
  expect((await confirm('delete', await initiate('delete'))()).status).toBe(200);

  expect((await heir.get('/api/brands')).body.brands).toEqual([]);
  await t.expectRefusal(404, () => brand.owner.get(brand.path));
  await t.expectRefusal(404, () => t.client().get(`${brand.path}/faqs`));
  await t.expectRefusal(404, invitation.accept);
  expect(await staffSocket.received()).toContainEqual({ type: 'brand', brandId: brand.id });
  expect(await customerSocket.closeCode).toBe(4003);
  expect((await brand.owner.delete('/api/account')).status).toBe(200);
});
