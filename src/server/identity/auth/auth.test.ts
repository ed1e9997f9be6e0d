import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LIVE_CLOSE } from '#contracts/platform/live.ts';
import { DAY, HOUR, MINUTE } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  lastCode,
  makeAvatar,
  makeBrand,
  makeCustomer,
  makeUser,
  markRelayOnline,
  PASSWORD,
} from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import * as passwords from './passwords.ts';

const t = useDesk();
beforeEach(() => markRelayOnline(t));

type Avatar = { uuid: string; name: string };
const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

async function askForCode(avatar: Avatar, browser = t.client()) {
  const answer = await browser.post('/send-code', { avatarName: avatar.name });
  expect(answer.body).toEqual({ success: true, message: 'Code sent in-world. Please check your avatar.' });
  return lastCode(t, avatar.uuid);
}
const verify = (avatar: Avatar, code: string, browser = t.client()) =>
  browser.post('/verify-code', { avatarName: avatar.name, code });
const login = (avatarName: string, password: string, browser = t.client()) =>
  browser.post('/login', { avatarName, password });

describe('a first password', () => {
  const setUp = (avatar: Avatar, client = t.client(), password = PASSWORD) =>
    client.post('/setup-password', { avatarName: avatar.name, password });

  test.each(['cookie', 'bearer'])('is set with the proof as a %s', async (carrier) => {
    const avatar = await makeAvatar(t);
    const browser = t.client();
    const { body, headers } = await verify(avatar, await askForCode(avatar), browser);
    expect(body.isNewUser).toBe(true);
    expect(headers['set-cookie']).toContain('HttpOnly');
    const done = await setUp(avatar, carrier === 'cookie' ? browser : t.client(body.token));
    expect((await t.client(done.body.token).get('/me')).body.user.avatarName).toBe(avatar.name);
    expect((await login(avatar.name, PASSWORD)).status).toBe(200);
  });

  test('cannot be set by knowing a name', async () => {
    const avatar = await makeAvatar(t);
    await t.expectRefusal(401, () => setUp(avatar));
    await verify(avatar, await askForCode(avatar));
    await t.expectRefusal(401, () => setUp(avatar));
  });

  test("cannot be set with another avatar's proof, a staff session or a kiosk's word", async () => {
    const [victim, other] = [await makeAvatar(t), await makeAvatar(t)];
    const proof = (await verify(other, await askForCode(other))).body.token;
    const brand = await makeBrand(t);
    const vouched = await makeCustomer(t, brand, { avatar: victim });
    for (const token of [proof, brand.owner.token, vouched.token]) {
      await t.expectRefusal(401, () => setUp(victim, t.client(token)));
    }
  });

  test('has a proof that is no session, works once and expires', async () => {
    const [avatar, slow] = [await makeAvatar(t), await makeAvatar(t)];
    const proof = t.client((await verify(avatar, await askForCode(avatar))).body.token);
    const slowProof = t.client((await verify(slow, await askForCode(slow))).body.token);
    await t.expectRefusal(401, () => proof.get('/me'));
    expect((await setUp(avatar, proof)).status).toBe(200);
    await t.expectRefusal(401, () => setUp(avatar, proof, 'Another-One-9'));
    t.clock.advance(16 * MINUTE);
    await t.expectRefusal(401, () => setUp(slow, slowProof));
  });

  test.each([
    'Short7',
    'no-capital-7',
    'No-Digits-Here',
    'My-PassWord-7',
    'Has-123-Inside',
    `A7${'x'.repeat(127)}`,
  ])('may not be %s', async (password) => {
    const avatar = await makeAvatar(t);
    const proof = t.client((await verify(avatar, await askForCode(avatar))).body.token);
    const refusal = await t.expectRefusal(400, () => setUp(avatar, proof, password));
    expect(refusal.error).toBe('Please meet all password requirements.');
    expect(refusal.details).toHaveLength(1);
  });
});

describe('an access code', () => {
  test('signs a user in once, with or without spaces', async () => {
    const user = await makeUser(t);
    const code = await askForCode(user);
    const { body } = await verify(user, `${code.slice(0, 3)} ${code.slice(3)}`);
    expect(body).toMatchObject({ isNewUser: false, user: { id: user.id } });
    expect((await t.client(body.token).get('/me')).status).toBe(200);
    await t.expectRefusal(400, () => verify(user, code));
  });

  test('is good for its own avatar only, for ten minutes', async () => {
    const [user, other] = [await makeUser(t), await makeUser(t)];
    const code = await askForCode(user);
    await t.expectRefusal(400, () => verify(other, code));
    t.clock.advance(10 * MINUTE);
    await t.expectRefusal(400, () => verify(user, code));
  });

  test('is replaced after five wrong tries', async () => {
    const user = await makeUser(t);
    const code = await askForCode(user);
    for (const remainingAttempts of [4, 3, 2, 1]) {
      expect((await verify(user, otherThan(code))).body).toMatchObject({ remainingAttempts });
    }
    expect((await verify(user, otherThan(code))).body.newCodeSent).toBe(true);
    expect((await verify(user, await lastCode(t, user.uuid))).status).toBe(200);
  });

  test('allows twenty wrong tries a day, and a stranger cannot spend those of a known browser', async () => {
    const user = await makeUser(t);
    const known = t.client();
    await login(user.name, PASSWORD, known);
    await askForCode(user);
    const guess = async () => verify(user, otherThan(await lastCode(t, user.uuid)));
    for (let i = 0; i < 19; i++) expect((await guess()).status).toBe(400);
    const sent = await t.imsTo(user.uuid);
    expect((await guess()).body.error).toBe('Too many wrong codes. Try again in 24 hours.');
    expect(await t.imsTo(user.uuid)).toEqual(sent);
    expect((await verify(user, await askForCode(user))).status).toBe(429);
    expect((await verify(user, await askForCode(user, known), known)).status).toBe(200);
  });

  test('is sent ten times an hour at most', async () => {
    const user = await makeUser(t);
    for (let i = 0; i < 10; i++) await askForCode(user);
    await t.expectRefusal(429, () => t.client().post('/send-code', { avatarName: user.name }));
  });

  test('is not sent while the relay is offline, and the answer says so', async () => {
    const user = await makeUser(t);
    t.clock.advance(HOUR);
    for (const avatarName of [user.name, 'Never Seen']) {
      const refusal = await t.expectRefusal(409, () => t.client().post('/send-code', { avatarName }));
      expect(refusal.code).toBe('relay_offline');
    }
  });
});

describe('password login', () => {
  test('takes every spelling of a name', async () => {
    await makeUser(t, 'Sample Spelling');
    await makeUser(t, 'Samplesolo Resident');
    for (const name of [
      'Sample Spelling',
      'sample.spelling',
      '  SAMPLE   spelling ',
      'samplesolo',
      'SampleSolo resident',
    ]) {
      expect((await login(name, PASSWORD)).status, name).toBe(200);
    }
  });

  test('locks for 15 minutes after five failures, the same for an unknown name', async () => {
    const user = await makeUser(t);
    const answers = async (name: string) => {
      const bodies = [];
      for (let i = 0; i < 6; i++) bodies.push((await login(name, 'Wrong-Guess-9')).body);
      return bodies;
    };
    const known = await answers(user.name);
    expect(known.map((body) => body.remainingAttempts)).toEqual([4, 3, 2, 1, 0, 0]);
    expect(known[4]).toMatchObject({ passwordLocked: true, lockoutMinutes: 15 });
    expect(await answers('Nobody Atall')).toEqual(known);

    expect((await login(user.name, PASSWORD)).body.passwordLocked).toBe(true);
    expect((await verify(user, await askForCode(user))).status).toBe(200);
    t.clock.advance(15 * MINUTE);
    expect((await login(user.name, PASSWORD)).status).toBe(200);
  });

  test('counts guesses that arrive together, and leaves a known browser unlocked', async () => {
    const user = await makeUser(t);
    const known = t.client();
    await login(user.name, PASSWORD, known);
    const guesses = await Promise.all(Array.from({ length: 12 }, () => login(user.name, 'Wrong-Guess-9')));
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(4);
    expect((await login(user.name, PASSWORD, known)).status).toBe(200);
  });

  test('is unlocked by a reset, which ends every session and closes its sockets', async () => {
    const user = await makeUser(t);
    const socket = await openSocket(t, user.token);
    for (let i = 0; i < 5; i++) await login(user.name, 'Wrong-Guess-9');
    const code = await askForCode(user);
    const reset = (newPassword: string) =>
      t.client().post('/reset-password', { avatarName: user.name, code, newPassword });
    await t.expectRefusal(400, () => reset('weak'));
    expect((await reset('Brand-New-Key-8')).status).toBe(200);
    expect(await socket.closeCode).toBe(LIVE_CLOSE.sessionEnded);
    expect((await user.get('/me')).status).toBe(401);
    expect((await login(user.name, PASSWORD)).status).toBe(401);
    expect((await login(user.name, 'Brand-New-Key-8')).status).toBe(200);
  });

  test('gives no session when a reset commits while the old password is being checked', async () => {
    const user = await makeUser(t);
    const reset = { avatarName: user.name, code: await askForCode(user), newPassword: 'Brand-New-Key-8' };
    const { isPasswordOf } = passwords;
    const slowCheck = vi.spyOn(passwords, 'isPasswordOf').mockImplementationOnce(async (...guess) => {
      await t.client().post('/reset-password', reset);
      return isPasswordOf(...guess);
    });
    const answer = await login(user.name, PASSWORD).finally(() => slowCheck.mockRestore());
    expect(answer).toMatchObject({
      status: 401,
      body: { error: 'The password has just changed. Please log in again.' },
    });
  });
});

describe('a session', () => {
  test('lasts seven days, and /me renews it', async () => {
    const user = await makeUser(t);
    t.clock.advance(6 * DAY);
    const renewed = t.client((await user.get('/me')).body.token);
    t.clock.advance(2 * DAY);
    expect((await user.get('/brands')).status).toBe(401);
    expect((await renewed.get('/brands')).status).toBe(200);
    t.clock.advance(5 * DAY);
    expect((await renewed.get('/brands')).status).toBe(401);
  });

  test('ends at logout, with its socket, and leaves the others', async () => {
    const user = await makeUser(t);
    const elsewhere = t.client((await login(user.name, PASSWORD)).body.token);
    const socket = await openSocket(t, user.token);
    await user.post('/logout');
    expect(await socket.closeCode).toBe(LIVE_CLOSE.sessionEnded);
    expect((await user.get('/me')).status).toBe(401);
    expect((await elsewhere.get('/me')).status).toBe(200);
  });

  test('is needed to open the live channel', async () => {
    expect(await (await openSocket(t)).closeCode).toBe(LIVE_CLOSE.missingToken);
    expect(await (await openSocket(t, 'made.up.token')).closeCode).toBe(LIVE_CLOSE.badToken);
  });
});
