import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import {
  lastCode,
  makeBrand,
  makeMember,
  makeUser,
  markRelayOnline,
  PASSWORD,
  signIn,
  type TestUser,
} from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';

const t = useDesk();
const NEW_PASSWORD = 'Linen-Parcel-9';

const logIn = (user: TestUser, password: string, headers?: Record<string, string>) =>
  t.client().post('/api/login', { avatarName: user.name, password }, headers);
const change = (user: TestUser, currentPassword: string, newPassword: string) => () =>
  user.patch('/api/account/password', { currentPassword, newPassword });

test('the account lists its brands, and keeps its preferences but never a chosen name', async () => {
  const { owner, id, name } = await makeBrand(t);
  await owner.put('/api/preferences', { dateFormat: 'mm/dd/yyyy' });
  await owner.put('/api/account', { imNotifications: false, avatarName: 'Someone Else' });
  expect((await owner.get('/api/account')).body.account).toMatchObject({
    avatarName: owner.name,
    imNotifications: false,
    brands: [{ id, name, role: 'owner' }],
  });
  expect((await owner.get('/api/preferences')).body).toEqual({ preferences: { dateFormat: 'mm/dd/yyyy' } });
  await t.expectRefusal(400, () => owner.put('/api/preferences', { dateFormat: 'yyyy' }));
});

test('a password change follows the policy, and ends every other session', async () => {
  const user = await makeUser(t);
  const elsewhere = await openSocket(t, (await signIn(t, user)).token);
  expect((await t.expectRefusal(400, change(user, 'Wrong-Guess-1', NEW_PASSWORD))).field).toBe(
    'currentPassword',
  );
  expect((await t.expectRefusal(400, change(user, PASSWORD, PASSWORD))).error).toContain('must be different');
  expect((await t.expectRefusal(400, change(user, PASSWORD, 'Ab1'))).error).toContain(
    'at least 8 characters',
  );
  expect((await t.expectRefusal(400, change(user, PASSWORD, 'Password123'))).code).toBe('weak_password');

  await change(user, PASSWORD, NEW_PASSWORD)();
  expect(await elsewhere.closeCode).toBe(4003);
  expect((await user.get('/api/me')).status).toBe(200);
  expect([(await logIn(user, PASSWORD)).status, (await logIn(user, NEW_PASSWORD)).status]).toEqual([
    401, 200,
  ]);
});

test('guessing the current password stops after five tries, and a reset by code still works', async () => {
  const user = await makeUser(t);
  for (let n = 0; n < 5; n++) await change(user, 'Wrong-Guess-1', NEW_PASSWORD)();
  await t.expectRefusal(429, change(user, PASSWORD, NEW_PASSWORD));

  await markRelayOnline(t);
  await user.post('/api/account/request-password-reset');
  const code = await lastCode(t, user.uuid);
  const reset = (body: object) => () =>
    user.post('/api/account/confirm-password-reset', { code, newPassword: NEW_PASSWORD, ...body });
  expect((await t.expectRefusal(400, reset({ code: '12345' }))).error).toBe(
    'Reset code must be exactly 6 digits',
  );
  await t.expectRefusal(400, reset({ newPassword: 'all lower case' }));
  expect((await reset({})()).body.message).toBe('Password reset successfully!');
  await t.expectRefusal(400, reset({}));
  expect((await logIn(user, NEW_PASSWORD)).status).toBe(200);
});

test('devices are listed and signed out, by their own user only', async () => {
  const user = await makeUser(t);
  const agent = 'Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/118.0 Safari/537.36 SecondLife/7.1';
  const viewer = t.client((await logIn(user, PASSWORD, { 'user-agent': agent })).body.token);
  const { sessions } = (await user.get('/api/account/sessions')).body;
  expect(sessions).toMatchObject([
    { is_current: true },
    { is_current: false, device: 'Second Life viewer on Windows' },
  ]);

  const path = `/api/account/sessions/${sessions[1].id}`;
  const stranger = await makeUser(t);
  await t.expectRefusal(404, () => stranger.delete(path));
  await t.expectRefusal(400, () => user.delete('/api/account/sessions/nonsense'));
  expect((await viewer.get('/api/me')).status).toBe(200);
  await user.delete(path);
  expect((await viewer.get('/api/me')).status).toBe(401);

  const third = await signIn(t, user);
  await user.delete('/api/account/sessions');
  expect([(await third.get('/api/me')).status, (await user.get('/api/me')).status]).toEqual([401, 200]);
});

test('an account that owns a brand cannot be deleted; any other leaves its teams and cannot sign in', async () => {
  const brand = await makeBrand(t);
  expect((await t.expectRefusal(409, () => brand.owner.delete('/api/account'))).error).toContain(brand.name);
  const member = await makeMember(t, brand, 'manager');
  expect((await member.delete('/api/account')).status).toBe(200);
  expect([(await member.get('/api/me')).status, (await logIn(member, PASSWORD)).status]).toEqual([401, 401]);
  expect((await brand.owner.get(`${brand.path}/members`)).body.members).toHaveLength(1);
});
