import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import { ownerOf } from '#server/brands/brand/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { makeOperator as handOverDesk } from '#server/identity/auth/operators.ts';
import { logInWith, turnOnSecondFactor } from '#server/identity/auth/testing/second-factor.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  lastCode,
  makeAvatar,
  makeBrand,
  makeMember,
  makeOperator,
  makeUser,
  markRelayOnline,
  signIn,
  type TestBrand,
  type TestUser,
} from '#server/testing/factories.ts';
import { operatorActs } from '../operator/schema.ts';
import { createLoginLink } from './login-link.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'on' } });
let operator: Awaited<ReturnType<typeof makeOperator>>;
beforeEach(async () => {
  await markRelayOnline(t);
  operator = await makeOperator(t);
});

const REMOVALS = '/operator/second-factor-removals';
const naming = ({ uuid }: { uuid: string }) => ({ avatar: uuid, reason: 'Lost it' });
const transferOf = ({ id }: { id: number }) => `/operator/brands/${id}/transfer`;
const log = async () =>
  (await t.db.select().from(operatorActs).orderBy(operatorActs.id)).map(
    (act) => `${act.operator_name}: ${act.deed}`,
  );
const bell = async (user: TestUser) =>
  (await user.get('/api/notifications')).body.notifications.map((each: any) => each.message);

async function wait(time: number) {
  t.clock.jump(time);
  await t.sweep();
}

async function makeDeputy() {
  const deputy = await makeUser(t);
  await operator.post('/operator/deputies', { avatar: deputy.name });
  return deputy;
}

describe("the operator's transfer of a brand", () => {
  test('takes effect after seven days, with its balance, and leaves the old avatar nothing', async () => {
    const [brand, heir] = [await makeBrand(t), await makeUser(t)];
    const { owner, path } = brand;
    await operator.post('/operator/adjustments', {
      holder: `#${brand.id}`,
      change_l: 300,
      reason: 'Sample',
    });
    await owner.post(`${path}/invite`, { customer_uuid: heir.uuid, role: 'manager' });
    expect((await heir.get('/api/invitations')).body.invitations).toHaveLength(1);
    const { key } = (await owner.post(`${path}/api-keys`, { name: 'Sample' })).body;
    const secret = (await owner.get(`${path}/hud-secret`)).body.hud_secret;
    for (const wrong of [owner, await makeAvatar(t)])
      await t.expectRefusal(400, () => operator.post(transferOf(brand), naming(wrong)));

    await operator.post(transferOf(brand), naming(heir));
    await t.expectRefusal(409, () => operator.post(transferOf(brand), naming(heir)));
    const told = expect.stringContaining(`will transfer ${brand.name} to ${heir.name}`);
    expect([(await t.imsTo(owner.uuid)).at(-1), (await bell(owner))[0]]).toEqual([told, told]);
    expect((await owner.get('/api/notices')).body.transfers).toMatchObject([{ heir_name: heir.name }]);
    expect((await heir.get('/api/notices')).body.transfers).toEqual([]);

    await wait(7 * DAY - MINUTE);
    expect((await ownerOf(t.desk, brand.id)).id).toBe(owner.id);
    await wait(MINUTE);
    const [asHeir, asFormer] = [await signIn(t, heir), await signIn(t, owner)];
    expect((await asHeir.get('/api/account')).body.account.brands).toMatchObject([
      { role: 'owner', balance_l: 300 },
    ]);
    expect((await asHeir.get('/api/invitations')).body.invitations).toEqual([]);
    expect((await asHeir.get(`${path}/hud-secret`)).body.hud_secret).not.toBe(secret);
    expect([(await asFormer.get(path)).status, (await t.client(key).get(path)).status]).toEqual([404, 401]);
    expect((await log()).slice(-2)).toEqual([
      expect.stringMatching(/Gave notice.*Lost it/),
      expect.stringContaining('Transferred'),
    ]);
  });

  test('is stopped by the owner, the operator, a new owner, a ban or the removal of the deputy who began it', async () => {
    const deputy = await makeDeputy();
    const stops: ((brand: TestBrand, heir: TestUser) => Promise<unknown>)[] = [
      ({ owner, path }) => owner.delete(`${path}/operator-transfer`),
      (brand) => operator.delete(transferOf(brand)),
      async (brand) => {
        await brand.owner.post(`${brand.path}/initiate-transfer`, {
          newOwnerId: (await makeMember(t, brand, 'manager')).id,
        });
        await brand.owner.post(`${brand.path}/confirm-transfer`, {
          confirmationCode: await lastCode(t, brand.owner.uuid),
        });
      },
      (_, heir) => operator.post('/operator/bans', naming(heir)),
      () => operator.delete(`/operator/deputies/${deputy.uuid}`),
    ];
    for (const stop of stops) {
      const [brand, heir] = [await makeBrand(t), await makeUser(t)];
      expect((await deputy.post(transferOf(brand), naming(heir))).status).toBe(201);
      await stop(brand, heir);
      await t.sweep();
      expect((await operator.get('/operator/access')).body.transfers).toEqual([]);
      expect((await log()).at(-1)).toMatch(/Cancelled the transfer|lapsed/);
      expect((await ownerOf(t.desk, brand.id)).id).not.toBe(heir.id);
    }
    expect(await bell(operator)).toContainEqual(expect.stringContaining('Cancelled the transfer'));
  });
});

test('a second factor is removed after seven days, unless its holder objects', async () => {
  const [lost, objector] = [await makeUser(t), await makeUser(t)];
  await t.expectRefusal(400, () => operator.post(REMOVALS, naming(lost)));
  for (const user of [lost, objector]) {
    await turnOnSecondFactor(t, user);
    await operator.post(REMOVALS, naming(user));
  }
  expect((await t.imsTo(objector.uuid)).at(-1)).toContain('will turn off');
  expect((await objector.get('/api/notices')).body.removals).toHaveLength(1);
  await objector.delete('/api/account/second-factor/removal');
  await t.expectRefusal(404, () => operator.delete(`${REMOVALS}/${objector.uuid}`));

  await wait(7 * DAY - MINUTE);
  const onLostPhone = t.client((await lost.get('/me')).body.token);
  expect(await logInWith(t, lost, 'none')).toBe(400);
  await wait(MINUTE);
  expect([await logInWith(t, lost, 'none'), await logInWith(t, objector, 'none')]).toEqual([200, 400]);
  expect((await onLostPhone.get('/me')).status).toBe(401);
  expect((await log()).slice(-2)).toEqual([
    expect.stringContaining(`${objector.name}: Cancelled`),
    expect.stringContaining(`Removed ${lost.name}'s`),
  ]);
});

test('a deputy runs the console, cannot take the desk, and goes with the operator', async () => {
  const [deputy, second, brand] = [await makeDeputy(), await makeDeputy(), await makeBrand(t)];
  await deputy.put(`/operator/brands/${brand.id}/suspension`, { reason: 'Sample' });
  expect((await log()).at(-1)).toContain(`${deputy.name}: Suspended`);
  expect((await deputy.get('/me')).body.user).toMatchObject({ isOperator: false, isDeputy: true });

  await turnOnSecondFactor(t, operator);
  const own = (await operator.post('/api/brands', { name: 'Sample Own' })).body.brand;
  const [relay] = await t.db.select().from(devices);
  for (const call of [
    () => deputy.post('/operator/deputies', { avatar: brand.owner.uuid }),
    () => deputy.delete(`/operator/deputies/${second.uuid}`),
    () => deputy.post('/operator/objects', { kind: 'relay' }),
    () => deputy.post('/operator/objects', { kind: 'terminal' }),
    () => deputy.delete(`/operator/objects/${relay!.id}`),
    () => deputy.post(REMOVALS, naming(operator)),
    () => deputy.post(transferOf(own), naming(deputy)),
  ])
    await t.expectRefusal(403, call);
  for (const target of [operator, second])
    await t.expectRefusal(409, () => deputy.post('/operator/bans', naming(target)));

  await wait(11 * MINUTE);
  expect((await deputy.get('/api/notices')).body.alerts).toMatchObject([{ check: 'relay' }]);
  expect(await bell(deputy)).toContainEqual(expect.stringContaining('relay'));

  const statuses = () =>
    Promise.all([deputy, second].map(async (each) => (await each.get('/operator/log')).status));
  await operator.delete(`/operator/deputies/${second.uuid}`);
  await transact(t.desk, (tx) => handOverDesk(tx, operator.id));
  expect(await statuses()).toEqual([200, 403]);
  await transact(t.desk, (tx) => handOverDesk(tx, brand.owner.id));
  expect(await statuses()).toEqual([403, 403]);
});

test('a login link works once, for 15 minutes, for those who run the desk, and goes round no second factor', async () => {
  const linkFor = async (request = {}) => {
    const code = new URL(await createLoginLink(t.desk, request)).searchParams.get('link');
    return () => t.client().post('/verify-link', { code });
  };
  const [replaced, use] = [await linkFor(), await linkFor()];
  expect((await t.client((await use()).body.token).get('/operator/log')).status).toBe(200);
  expect((await log()).at(-1)).toContain('Used a login link');
  for (const spent of [use, replaced]) await t.expectRefusal(404, spent);

  const deputy = await makeDeputy();
  expect((await (await linkFor({ avatar: deputy.name.toLowerCase() }))()).body.user.id).toBe(deputy.id);
  const ofRemoved = await linkFor({ avatar: deputy.name });
  await operator.delete(`/operator/deputies/${deputy.uuid}`);
  await t.expectRefusal(404, ofRemoved);
  await expect(linkFor({ avatar: deputy.name })).rejects.toThrow(/neither/);

  const late = await linkFor();
  t.clock.advance(15 * MINUTE);
  await t.expectRefusal(404, late);

  await turnOnSecondFactor(t, operator);
  expect((await (await linkFor())()).body.code).toBe('second_factor_required');
  expect((await (await linkFor({ removeSecondFactor: true }))()).status).toBe(200);
  expect(await log()).toContainEqual(expect.stringContaining('two-step login removed by a command'));
});
