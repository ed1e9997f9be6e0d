import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY, HOUR, later } from '#contracts/platform/time.ts';
import { samplePicture } from '#sandbox/sample-data/picture.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import { ownerOf } from '#server/brands/brand/queries.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { revokeObject } from '#server/grid/devices/revoke.ts';
import { devices } from '#server/grid/devices/schema.ts';
import {
  pairKioskByHand,
  pairRelayByHand,
  pairRequest,
  sendRaw,
} from '#server/grid/devices/testing/device.ts';
import { isRelayOnline, queueIm } from '#server/grid/outbox/outbox.ts';
import { users } from '#server/identity/auth/schema.ts';
import { logInWith, turnOnSecondFactor } from '#server/identity/auth/testing/second-factor.ts';
import { importFile } from '#server/integrations/imports/testing/factories.ts';
import { connectSource } from '#server/integrations/sales-sources/testing/factories.ts';
import { makeWebhook } from '#server/integrations/webhooks/testing/factories.ts';
import { startReceiver } from '#server/integrations/webhooks/testing/receiver.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { storeImages } from '#server/platform/files/store.ts';
import { withdrawals } from '#server/platform/withdrawals/schema.ts';
import { findCustomer } from '#server/support/customers/queries.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import type { Client } from '#server/testing/client.ts';
import { useDesk, type TestDesk } from '#server/testing/desk.ts';
import {
  makeBrand,
  makeCustomer,
  makeMember,
  makeOperator,
  makeUser,
  markRelayOnline,
  PASSWORD,
  signIn,
} from '#server/testing/factories.ts';
import { deleteBrand } from '../brand-deletion/delete-brand.ts';
import { transferOwnership } from '../brand-transfer/transfer-ownership.ts';
import { operatorLinks } from '../operator/schema.ts';
import { createOperatorLink } from '../operator/setup-link.ts';
import { handOver } from '../recovery/hand-over.ts';
import { createLoginLink } from '../recovery/login-link.ts';
import { recordName, saveWithdrawals } from './record-file.ts';
import { backUp, restore } from './testing/restore.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'off' } });

const statusOf = async (desk: TestDesk, { token }: { token?: string }, path: string) =>
  (await desk.client(token).get(path)).status;

test('what was revoked, removed or erased after a backup stays so, and the rest stays as it was', async () => {
  await markRelayOnline(t);
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const [removed, demoted, leaving, rekeyed, bystander] = [
    await makeMember(t, brand, 'co-owner'),
    await makeMember(t, brand, 'manager'),
    await makeMember(t, brand, 'manager'),
    await makeMember(t, brand, 'manager'),
    await makeMember(t, brand, 'manager'),
  ];
  const [erased, deleted, blocked] = [
    await makeTicket(t, brand),
    await makeTicket(t, brand, { status: 'trash' }),
    await makeTicket(t, brand),
  ];
  const { key, api_key } = await ok(owner.post(`${path}/api-keys`, { name: 'Sample' }));
  const hook = await makeWebhook(brand, 'signed');
  const secret = (await ok(owner.get(`${path}/hud-secret`))).hud_secret;
  const [relay] = await t.db.select().from(devices);
  const [sold, closed] = [await makeBrand(t), await makeBrand(t)];
  const archive = await backUp(t);

  await ok(owner.delete(`${path}/members/${removed.id}`));
  await ok(owner.put(`${path}/members/${demoted.id}/role`, { role: 'representative' }));
  await ok(leaving.post('/logout'));
  await ok(rekeyed.patch('/account/password', { currentPassword: PASSWORD, newPassword: 'Other-Kiosk-8' }));
  await ok(owner.delete(`${path}/api-keys/${api_key.id}`));
  await ok(owner.delete(hook.path));
  await ok(owner.delete(`${path}/customers/${erased.customer.uuid}`));
  await ok(owner.delete(deleted.path));
  await ok(owner.post(`${path}/blocks`, { customer_uuid: blocked.customer.uuid }));
  const heir = await makeMember(t, sold, 'manager');
  await changeBrand(t.desk, { brand: sold, user: sold.owner.row, role: 'owner' }, 'access', (tx, actor) =>
    transferOwnership(tx, actor, heir.id),
  );
  await changeBrand(t.desk, { brand: closed, user: closed.owner.row, role: 'owner' }, 'access', deleteBrand);
  await transact(t.desk, (tx) => revokeObject(tx, relay!.id));
  await saveWithdrawals(t.desk);

  const back = await restore(archive);
  const read = (address: string) => ok(back.client(owner.token).get(address));
  expect(back.outcome.completeUntil).toEqual(t.clock.now());
  expect(
    await Promise.all([removed, leaving, { token: key }, bystander].map((who) => statusOf(back, who, path))),
  ).toEqual([404, 401, 401, 200]);
  expect((await ok(back.client(demoted.token).get(`${path}/role`))).role).toBe('representative');
  const logIn = async (password: string) =>
    (await back.client().post('/login', { avatarName: rekeyed.name, password })).status;
  expect([await logIn(PASSWORD), await logIn('Other-Kiosk-8')]).toEqual([401, 200]);
  expect((await read(`${path}/webhooks`)).webhooks).toMatchObject([{ enabled: false }]);
  expect((await read(`${path}/hud-secret`)).hud_secret).not.toBe(secret);
  expect(
    await Promise.all([erased, deleted, blocked].map((ticket) => statusOf(back, owner, ticket.path))),
  ).toEqual([404, 404, 200]);
  expect(await findCustomer(back.desk, brand.id, erased.customer.uuid)).toBeUndefined();
  expect((await read(`${path}/blocks`)).blocks).toMatchObject([{ customer_uuid: blocked.customer.uuid }]);
  expect((await ownerOf(back.desk, sold.id)).avatar_uuid).toBe(heir.uuid);
  expect(await statusOf(back, closed.owner, closed.path)).toBe(404);
  expect(await isRelayOnline(back.desk)).toBe(false);
});

test.each(['missing', 'an old copy'])(
  'when the record is %s, every session ends and each owner is told',
  async (how) => {
    const brand = await makeBrand(t);
    const customer = await makeCustomer(t, brand);
    if (how !== 'missing') t.clock.jump(-2 * HOUR);
    const archive = await backUp(t);
    if (how === 'missing') await rm(join(t.desk.config.backups.folder, recordName(t.desk)));

    const back = await restore(archive);
    expect([
      await statusOf(back, brand.owner, '/api/me'),
      await statusOf(back, customer, `${brand.path}/customer-tickets`),
    ]).toEqual([401, 401]);
    const told = expect.stringMatching(`backup of ${t.clock.now().toUTCString()}.*team members, API keys`);
    expect(await back.imsTo(brand.owner.uuid)).toEqual([told]);
    expect(
      (await ok((await signIn(back, brand.owner)).get('/api/notifications'))).notifications,
    ).toMatchObject([{ message: told }]);
  },
);

test.each(['a relay reports', 'the operator confirms'])(
  'a restored desk sends and deletes nothing until %s',
  async (how) => {
    const { received } = await startReceiver();
    const brand = await makeBrand(t);
    await t.db.update(users).set({ is_operator: true });
    await makeWebhook(brand, 'signed');
    const back = await restore(await backUp(t));
    const operator = back.client(brand.owner.token);
    const { id } = await makeTicket(back, { ...brand, owner: { ...brand.owner, ...operator } });
    await storeImages(back.desk, [await samplePicture(0)], { brandId: brand.id, field: 'files' });
    back.clock.jump(2 * DAY);
    await back.sweep();
    await back.clock.settle();
    expect([received, await back.db.$count(files)]).toEqual([[], 1]);
    expect((await ok(operator.get('/api/operator/backups'))).held_since_restore).toBe(
      t.clock.now().toISOString(),
    );

    if (how === 'a relay reports') await (await pairRelayByHand(back)).poll();
    else await ok(operator.post('/api/operator/confirm-restore'));
    await expect
      .poll(() => received.map(({ json }) => json.data.ticket.id), { timeout: 20_000 })
      .toEqual([id]);
    await back.sweep();
    expect(await back.db.$count(files)).toBe(0);
  },
);

test("a restore brings back neither a replaced salt nor a setup link, and no deleted account's password is kept", async () => {
  const brand = await makeBrand(t);
  const source = await connectSource(t, brand, 'caspervend');
  const leaver = await makeMember(t, brand, 'manager');
  await createOperatorLink(t.desk);
  const archive = await backUp(t);
  await ok(source.save({ salt: 'new' }));
  await ok(
    leaver.patch('/api/account/password', { currentPassword: PASSWORD, newPassword: 'Other-Kiosk-8' }),
  );
  await ok(leaver.delete('/api/account'));
  expect(await t.db.$count(withdrawals, eq(withdrawals.kind, 'password'))).toBe(0);
  await saveWithdrawals(t.desk);

  const back = await restore(archive);
  const { sources } = await ok(back.client(brand.owner.token).get(`${brand.path}/sales-sources`));
  expect([sources[0].has_salt, await back.db.$count(operatorLinks)]).toEqual([false, 0]);
  expect(await statusOf(back, leaver, brand.path)).toBe(401);
});

test('a restore lifts no suspension and no ban', async () => {
  const [operator, suspended, ofBanned] = [await makeOperator(t), await makeBrand(t), await makeBrand(t)];
  const archive = await backUp(t);
  await ok(operator.put(`/operator/brands/${suspended.id}/suspension`, { reason: 'Sample' }));
  await ok(operator.post('/operator/bans', { avatar: ofBanned.owner.uuid, reason: 'Sample' }));
  await saveWithdrawals(t.desk);

  const back = await restore(archive);
  for (const { path } of [suspended, ofBanned])
    expect(await statusOf(back, {}, `${path}/landing-page`)).toBe(404);
  await back.expectRefusal(403, () =>
    back.client().post('/api/login', { avatarName: ofBanned.owner.name, password: PASSWORD }),
  );
});

test('a restore undoes no change to who can log in, and revives no notice or link', async () => {
  const [operator, deputy, heir] = [await makeOperator(t), await makeUser(t), await makeUser(t)];
  const [turnedOn, spender, rekeyed] = [await makeUser(t), await makeUser(t), await makeUser(t)];
  const [kept, handed] = [await makeBrand(t), await makeBrand(t)];
  const toHeir = { avatar: heir.uuid, reason: 'Sample' };
  await ok(operator.post('/operator/deputies', { avatar: deputy.uuid }));
  const [spent, oldPhone] = [await turnOnSecondFactor(t, spender), await turnOnSecondFactor(t, rekeyed)];
  await ok(operator.post('/operator/second-factor-removals', { avatar: spender.uuid, reason: 'Sample' }));
  for (const { id } of [kept, handed]) await ok(operator.post(`/operator/brands/${id}/transfer`, toHeir));
  const code = new URL(await createLoginLink(t.desk, {})).searchParams.get('link');
  const archive = await backUp(t);

  await ok(operator.delete(`/operator/deputies/${deputy.uuid}`));
  await turnOnSecondFactor(t, turnedOn);
  await logInWith(t, spender, spent.recovery[0]!);
  await ok(rekeyed.post('/api/account/second-factor/turn-off', { code: oldPhone.code() }));
  const newPhone = await turnOnSecondFactor(t, rekeyed);
  await changeBrand(
    t.desk,
    { brand: handed, user: handed.owner.row, role: 'owner' },
    'access',
    (tx, { brand }) => handOver(tx, brand, heir.row),
  );
  await saveWithdrawals(t.desk);

  const back = await restore(archive);
  expect(await ok(back.client(operator.token).get('/operator/access'))).toEqual({
    deputies: [],
    transfers: [],
    removals: [],
  });
  expect([
    await logInWith(back, turnedOn, 'none'),
    await logInWith(back, spender, spent.recovery[0]!),
    await logInWith(back, spender, spent.recovery[1]!),
    await logInWith(back, rekeyed, oldPhone.code(1)),
    await logInWith(back, rekeyed, newPhone.code(1)),
  ]).toEqual([400, 400, 200, 400, 200]);
  expect([(await ownerOf(back.desk, handed.id)).id, await statusOf(back, handed.owner, handed.path)]).toEqual(
    [heir.id, 404],
  );
  await back.expectRefusal(404, () => back.client().post('/verify-link', { code }));
});

test('a refunded sale that a restore lost is not refunded again, whatever a file then says of it', async () => {
  const brand = await makeBrand(t);
  const ticket = await makeTicket(t, brand);
  const archive = await backUp(t);
  const refund = (by: Client, purchase_id: number) =>
    by.post(`${ticket.path}/refunds`, { purchase_id, amount_l: 100, method: 'by_hand', approve: true });
  for (const [product_name, price_l] of [
    ['Sample Dress', 100],
    ['Sample Hat', 150],
  ])
    await ok(refund(brand.owner, (await makeSale(brand, ticket.customer, { product_name, price_l })).id));
  await saveWithdrawals(t.desk);

  const back = await restore(archive);
  const owner = { ...brand.owner, ...back.client(brand.owner.token) };
  const date = later(t.clock.now(), -8 * HOUR).toISOString();
  const rows = ['Sample Shoes,100', 'Sample Dress,100', 'Renamed Hat,150'].map(
    (row) => `${date},${row},${ticket.customer.name}`,
  );
  await importFile(back, { ...brand, owner }, ['Date,Product,Price,Buyer', ...rows].join('\n'));
  const { purchases } = await ok(owner.get(`${ticket.path}/purchases`));
  const outcomes: Record<string, number> = {};
  for (const { id, product } of purchases) outcomes[product.name] = (await refund(owner, id)).status;
  expect(outcomes).toEqual({ 'Sample Shoes': 201, 'Sample Dress': 400, 'Renamed Hat': 409 });
});

test('the numbers of lost tickets and brands go to no new ones, with the record or without', async () => {
  const brand = await makeBrand(t);
  const archive = await backUp(t);
  // More than a restore would skip unasked, as an import makes.
  await t.db.execute(sql`select setval(pg_get_serial_sequence('tickets', 'id'), 5000)`);
  const lost = { ticket: await makeTicket(t, brand), brand: await makeBrand(t) };
  await saveWithdrawals(t.desk);

  const withRecord = await restore(archive);
  await rm(join(t.desk.config.backups.folder, recordName(t.desk)));
  for (const back of [withRecord, await restore(archive)]) {
    const next = await makeBrand(back);
    expect(next.id).toBeGreaterThan(lost.brand.id);
    expect((await makeTicket(back, next)).id).toBeGreaterThan(lost.ticket.id);
  }
});

test('an IM that waited at the backup goes after a restore only if it was still waiting', async () => {
  const relay = await pairRelayByHand(t);
  for (const text of ['Sent since', 'Never sent'])
    await transact(t.desk, (tx) => queueIm(tx, { to: relay.owner, text }));
  const archive = await backUp(t);
  const [sent] = (await relay.poll({ want: 1 })).filter(([name]) => name === 'im');
  await relay.poll({ want: 0, results: [['sent', sent![1]!]] });
  await saveWithdrawals(t.desk);

  const jobs = await (await pairRelayByHand(await restore(archive))).poll();
  expect(jobs.filter(([name]) => name === 'im').map((job) => job[3])).toEqual([
    expect.stringContaining('Never sent'),
  ]);
});

test("a restore lets no revoked kiosk's script pair, and publishes nothing that was taken off the portal", async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const { hud_secret } = await ok(owner.get(`${path}/hud-secret`));
  const base = `${path}/knowledge-base`;
  const { category } = await ok(owner.post(`${base}/categories`, { name: 'Sample' }));
  const publish = async (title: string, category = 'General') =>
    `${base}/${(await ok(owner.post(base, { title, category, content: 'Sample', is_public: true }))).article.id}`;
  const [unticked, deleted, republished] = [await publish('A'), await publish('B'), await publish('Stays')];
  await publish('C', 'Sample');
  const archive = await backUp(t);

  await ok(owner.delete(`${path}/kiosks/${(await pairKioskByHand(t, brand)).id}`));
  for (const article of [unticked, republished]) await ok(owner.put(article, { is_public: false }));
  await ok(owner.put(republished, { is_public: true }));
  await ok(owner.delete(deleted));
  await ok(owner.put(`${base}/categories/${category.id}`, { is_active: false }));
  await saveWithdrawals(t.desk);

  const back = await restore(archive);
  expect((await sendRaw(back, pairRequest('kiosk', hud_secret))).status).toBe(401);
  expect((await ok(back.client().get(`${path}/articles`))).articles).toMatchObject([{ title: 'Stays' }]);
});
