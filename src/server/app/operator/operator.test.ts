import { isNull } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { attachGrid } from '#sandbox/testing/grid.ts';
import { pairingCodes } from '#server/grid/devices/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { findOperator } from '#server/identity/auth/operators.ts';
import type { Answer } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { lastCode, makeBrand, makeOperator, makeUser, markRelayOnline } from '#server/testing/factories.ts';
import { pairedObjects } from './objects.ts';
import { createOperatorLink } from './setup-link.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on' } });

describe('a setup link', () => {
  const newCode = async () => new URL(await createOperatorLink(t.desk)).searchParams.get('code');

  test("makes its own relay's owner the one operator, once", async () => {
    const former = await makeOperator(t);
    const world = await attachGrid(t);
    const code = await newCode();
    const finish = () => world.during(() => t.client().post('/setup/finish', { code }));
    const { scripts } = (await t.client().post('/setup/relay', { code })).body;
    await t.client().post('/setup/relay', { code });
    expect((await finish()).body).toEqual({ operator: null });

    const owner = world.grid.addAvatar('Sample Host');
    await world.rez(
      { kind: 'relay', code: /PAIRING_CODE = "(\w+)"/.exec(scripts[0].script)![1]! },
      { owner: owner.uuid },
    );
    expect((await finish()).body).toEqual({ operator: 'Sample Host' });
    expect((await findOperator(t.desk))?.avatar_uuid).toBe(owner.uuid);
    expect((await former.get('/operator/health')).status).toBe(403);
    expect((await finish()).status).toBe(404);
  });

  test('revokes the relays and unused scripts of the former operator, but not on a mere repair', async () => {
    const former = await makeOperator(t);
    const world = await attachGrid(t);
    const codeIn = ({ body }: Answer) => /PAIRING_CODE = "(\w+)"/.exec(body.scripts[0].script)![1]!;
    async function setUpAs(owner: string) {
      const code = await newCode();
      const pairing = codeIn(await t.client().post('/setup/relay', { code }));
      await world.rez({ kind: 'relay', code: pairing }, { owner });
      await world.during(() => t.client().post('/setup/finish', { code }));
    }
    const relayOwners = async () => (await pairedObjects(t.desk, 1)).map(({ owner_uuid }) => owner_uuid);
    const unusedCodes = () => t.db.$count(pairingCodes, isNull(pairingCodes.device_id));
    for (const kind of ['relay', 'terminal']) await former.post('/operator/objects', { kind });

    await markRelayOnline(t);
    const earlier = await relayOwners();
    await setUpAs(world.grid.addAvatar(former.name, former.uuid).uuid);
    expect([await relayOwners(), await unusedCodes()]).toEqual([[...earlier, former.uuid], 2]);

    const heir = world.grid.addAvatar('Sample Host');
    await setUpAs(heir.uuid);
    expect([await relayOwners(), await unusedCodes()]).toEqual([[heir.uuid], 0]);
  });

  test('is refused when guessed, replaced or a day old', async () => {
    const [replaced, code] = [await newCode(), await newCode()];
    for (const path of ['/setup/relay', '/setup/finish']) {
      for (const wrong of ['guess', replaced])
        await t.expectRefusal(404, () => t.client().post(path, { code: wrong }));
    }
    t.clock.advance(DAY);
    await t.expectRefusal(404, () => t.client().post('/setup/relay', { code }));
  });
});

test("no console route is open to a brand's owner", async () => {
  const { owner } = await makeBrand(t);
  const routes = Object.keys(contracts).filter((key) => key.includes(' /operator/'));
  expect(routes.length).toBeGreaterThan(10);
  for (const key of routes) {
    const [method, path] = key.split(' ') as [string, string];
    expect((await owner.send(method, path.replace(/:\w+/, '1'))).status, key).toBe(403);
  }
});

test('a quiet relay is warned of once, beside the state of the outbox, and can be revoked', async () => {
  const operator = await makeOperator(t);
  await markRelayOnline(t);
  const queuedAt = t.clock.now().toISOString();
  await queueIm(t.desk, { to: operator.uuid, text: 'Sample' });
  await t.client().post('/send-code', { avatarName: operator.name });
  expect((await operator.get('/operator/health')).body.warnings).toEqual([]);

  t.clock.advance(11 * MINUTE);
  await t.sweep();
  await t.sweep();
  expect((await operator.get('/operator/health')).body).toEqual({
    warnings: [expect.stringContaining('The relay has gone quiet')],
    paired: { relay: true, terminal: false },
    has_package: false,
    outbox: { queued: 1, oldest_at: queuedAt, sent: 0, failed: 1 },
  });
  expect((await operator.get('/api/notifications?system_only=true')).body.notifications).toMatchObject([
    { severity: 'critical' },
  ]);

  const [relay] = (await operator.get('/operator/objects')).body.objects;
  expect(relay).toMatchObject({ kind: 'relay', online: false });
  expect(relay).not.toHaveProperty('key');
  await operator.delete(`/operator/objects/${relay.id}`);
  expect((await operator.get('/operator/objects')).body.objects).toEqual([]);
  await t.expectRefusal(404, () => operator.delete(`/operator/objects/${relay.id}`));
  expect(await operator.deeds()).toEqual([`Revoked relay #${relay.id}`]);
});

test('a deleted brand is found and restored, and given VIP', async () => {
  const operator = await makeOperator(t);
  await markRelayOnline(t);
  await makeBrand(t);
  const { id, path, owner } = await makeBrand(t, 'Sample 100% Wool');
  await owner.post(`${path}/initiate-delete`);
  await owner.post(`${path}/confirm-delete`, { confirmationCode: await lastCode(t, owner.uuid) });
  const found = async () => (await operator.get('/operator/brands?search=%25%20wool')).body.brands;
  expect(await found()).toMatchObject([{ id, owner_name: owner.name, can: { restore: true, vip: false } }]);

  await operator.post('/operator/restore', { brand_id: id });
  await operator.put('/operator/vip', { brand_id: id, vip: true });
  expect((await owner.get(path)).body.brand.is_vip).toBe(true);
  await t.expectRefusal(404, () => operator.put('/operator/vip', { brand_id: 999, vip: true }));
  expect(await operator.deeds()).toEqual([
    `Granted VIP for Sample 100% Wool (#${id})`,
    `Restored Sample 100% Wool (#${id})`,
  ]);
});

test('an adjustment needs a reason, happens once, and cannot overdraw', async () => {
  const operator = await makeOperator(t);
  const user = await makeUser(t);
  const adjust = (change_l: number, reason = 'Goodwill', headers = {}) =>
    operator.post('/operator/adjustments', { holder: user.name, change_l, reason }, headers);
  for (let i = 0; i < 2; i++)
    expect((await adjust(50, 'Goodwill', { 'idempotency-key': 'one' })).status).toBe(201);
  await t.expectRefusal(400, () => adjust(5, ' '));
  await t.expectRefusal(400, () => adjust(0));
  await t.expectRefusal(409, () => adjust(-51));
  expect((await operator.get(`/operator/ledger?holder=${user.uuid}`)).body).toMatchObject({
    name: user.name,
    balance_l: 50,
    transactions: [{ change_l: 50, description: 'Adjustment: Goodwill' }],
  });
  expect(await operator.deeds()).toEqual([`Gave L$50 to ${user.name}: Goodwill`]);
});

test('prices and the public pages are what the operator says', async () => {
  const operator = await makeOperator(t);
  const [basic] = (await operator.get('/operator/plans')).body.plans;
  await operator.put(`/operator/plans/${basic.id}`, { ...basic, monthly_price_l: 450 });
  expect((await t.client().get('/subscriptions/plans')).body.plans).toContainEqual(
    expect.objectContaining({ name: 'Basic', price: 450 }),
  );

  const site = (await t.client().get('/site')).body;
  expect(site).toMatchObject({ name: 'Rezdesk', claims: [], trusted_by: [], testimonials: [] });
  await t.expectRefusal(400, () => operator.put('/operator/site', { ...site, name: '' }));
  await operator.put('/operator/site', { ...site, name: 'Sample Help', mode: 'demo' });
  expect((await t.client().get('/site')).body).toMatchObject({ name: 'Sample Help', mode: 'live' });
  expect(await operator.deeds()).toHaveLength(2);
});
