import { beforeEach, expect, test } from 'vitest';
import { DAY, MINUTE } from '#contracts/platform/time.ts';
import type { Answer } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { lastCode, makeUser, markRelayOnline, PASSWORD, signIn } from '#server/testing/factories.ts';
import { logInWith, scanKey, turnOnSecondFactor } from './testing/second-factor.ts';

const t = useDesk();
beforeEach(() => markRelayOnline(t));

const PATH = '/api/account/second-factor';
const newPassword = 'Other-Kiosk-8';

async function guardedUser() {
  const user = await makeUser(t);
  return { ...user, ...(await turnOnSecondFactor(t, user)) };
}

async function withAccessCode({ name: avatarName, uuid }: { name: string; uuid: string }) {
  await t.client().post('/send-code', { avatarName });
  return { avatarName, code: await lastCode(t, uuid) };
}

const answer = ({ body }: Answer, code: string) =>
  t.client().post('/verify-second-factor', { challenge: body.challenge, code });

test("set-up needs the password and the app's code, shows the key to one session, and ends the others", async () => {
  const user = await makeUser(t);
  const other = await signIn(t, user);
  await t.expectRefusal(400, () => user.post(`${PATH}/setup`, { currentPassword: 'wrong' }));
  const code = await scanKey(t, user);
  expect((await other.get(PATH)).body).toEqual({ is_on: false, recovery_codes_left: 0, setup: null });
  await t.expectRefusal(409, () => other.post(`${PATH}/turn-on`, { code: code() }));
  for (const wrong of [code(2), 'words'])
    await t.expectRefusal(400, () => user.post(`${PATH}/turn-on`, { code: wrong }));
  expect(await logInWith(t, user, '')).toBe(200);

  const { recovery_codes } = (await user.post(`${PATH}/turn-on`, { code: code() })).body;
  expect(new Set(recovery_codes).size).toBe(10);
  expect(await t.snapshot()).not.toContain(recovery_codes[0].slice(0, 11));
  expect((await user.get(PATH)).body).toEqual({ is_on: true, recovery_codes_left: 10, setup: null });
  expect((await other.get('/me')).status).toBe(401);
  await t.expectRefusal(409, () => user.post(`${PATH}/setup`, { currentPassword: PASSWORD }));
});

test('no first proof gives a session or changes the password by itself', async () => {
  const user = await guardedUser();
  const refusals = [
    await t.client().post('/login', { avatarName: user.name, password: PASSWORD }),
    await t.client().post('/verify-code', await withAccessCode(user)),
    await t.client().post('/reset-password', { ...(await withAccessCode(user)), newPassword }),
  ];
  for (const { status, body, headers } of refusals) {
    expect([status, body.code, body.token, headers['set-cookie']]).toEqual([
      403,
      'second_factor_required',
      undefined,
      undefined,
    ]);
    const holder = t.client(body.challenge);
    expect((await holder.get('/me')).status).toBe(401);
    await t.expectRefusal(401, () =>
      holder.post('/setup-password', { avatarName: user.name, password: newPassword }),
    );
  }
  await expect(signIn(t, user)).rejects.toThrow(/second factor/);
  await t.expectRefusal(409, () => user.delete('/account'));

  const [byPassword, byCode, byReset] = refusals as [Answer, Answer, Answer];
  expect((await t.client((await answer(byCode, user.code())).body.token).get('/me')).status).toBe(200);
  expect((await answer(byCode, user.code(1))).body.code).toBe('challenge_expired');
  expect((await answer(byReset, user.code(1))).body.message).toBe('Password reset successful!');
  expect((await user.get('/me')).status).toBe(401);
  expect((await answer(byPassword, user.recovery[0]!)).body.code).toBe('challenge_expired');

  const late = await t.client().post('/login', { avatarName: user.name, password: newPassword });
  t.clock.advance(10 * MINUTE);
  expect((await answer(late, user.code())).body.code).toBe('challenge_expired');
});

test('a code works once, even when it is sent twice at once', async () => {
  const user = await guardedUser();
  const twice = async (code: string) =>
    (await Promise.all([1, 2].map(() => logInWith(t, user, code)))).sort((a, b) => a - b);
  expect(await twice(user.code(1))).toEqual([200, 400]);
  expect(await logInWith(t, user, user.code())).toBe(400);
  expect(await twice(` ${user.recovery[3]!.toUpperCase()}`)).toEqual([200, 400]);
  expect((await t.imsTo(user.uuid)).at(-1)).toContain('9 codes left');
  expect(await logInWith(t, user, (await guardedUser()).recovery[0]!)).toBe(400);
});

test('guesses are limited across logins, but lock out neither a known browser nor a recovery code', async () => {
  const user = await makeUser(t);
  const [earlier, own] = [t.client(), t.client()];
  await logInWith(t, user, '', earlier);
  const { code, recovery } = await turnOnSecondFactor(t, user);
  await logInWith(t, user, code(), own);
  for (const round of [1, 2, 3]) {
    const login = await t.client().post('/login', { avatarName: user.name, password: PASSWORD });
    const guesses = await Promise.all(Array.from({ length: 7 }, () => answer(login, code(9))));
    expect(
      guesses.filter(({ status }) => status === 400),
      `round ${round}`,
    ).toHaveLength(5);
    t.clock.advance(15 * MINUTE);
  }
  expect([await logInWith(t, user, code()), await logInWith(t, user, code(), earlier)]).toEqual([429, 429]);
  expect((await t.imsTo(user.uuid)).filter((text) => text.includes('too many wrong'))).toHaveLength(1);
  expect([await logInWith(t, user, code(), own), await logInWith(t, user, recovery[0]!)]).toEqual([200, 200]);
  t.clock.advance(DAY);
  expect(await logInWith(t, user, code())).toBe(200);
});

test('new recovery codes and turning it off each take a code', async () => {
  const user = await guardedUser();
  for (const act of ['recovery-codes', 'turn-off'])
    await t.expectRefusal(400, () => user.post(`${PATH}/${act}`, { code: user.code(9) }));
  await user.delete(`${PATH}/setup`);
  const { recovery_codes } = (await user.post(`${PATH}/recovery-codes`, { code: user.code() })).body;
  expect(await logInWith(t, user, user.recovery[0]!)).toBe(400);
  expect((await user.post(`${PATH}/turn-off`, { code: recovery_codes[0] })).status).toBe(200);
  expect(await logInWith(t, user, '')).toBe(200);
});
