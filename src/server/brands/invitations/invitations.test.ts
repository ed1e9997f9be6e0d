import { expect, test } from 'vitest';
import { DAY, HOUR } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeCustomer,
  makeMember,
  makeUser,
  type TestBrand,
} from '#server/testing/factories.ts';
import { makeInvitation } from './testing/factories.ts';

const t = useDesk();

const invite = (brand: TestBrand, customer_uuid: string, role = 'representative', by = brand.owner) =>
  by.post(`${brand.path}/invite`, { customer_uuid, role });
const listed = async (brand: TestBrand) => (await brand.owner.get(`${brand.path}/invitations`)).body;
const setProfile = (brand: TestBrand, changes: object) => brand.owner.put(`${brand.path}/profile`, changes);

test('an avatar invited by name accepts from the IM, once, and gets no session', async () => {
  const brand = await makeBrand(t, 'Moth & Lantern');
  const { uuid } = await makeAvatar(t, 'Sample Newcomer');
  const check = await brand.owner.post(`${brand.path}/validate-invitation-uuid`, {
    customer_uuid: ' sample.NEWCOMER ',
  });
  expect(check.body).toEqual({ success: true, avatar_name: 'Sample Newcomer', avatar_uuid: uuid });
  const sent = await invite(brand, 'sample newcomer', 'manager');
  const [im] = await t.imsTo(uuid);
  expect(im).toContain(
    `Moth & Lantern: ${brand.owner.name} invites you to join the support team as Manager.`,
  );

  const key = new URL(im!.match(/http\S+/)![0]).searchParams.get('invitation')!;
  expect(key).toMatch(/^[0-9a-f]{32}$/);
  expect(JSON.stringify([sent.body, await listed(brand)])).not.toContain(key);
  const accept = (id: string | number, as = uuid) =>
    t.client().post(`/api/invitations/${id}/accept-by-uuid`, { uuid: as });
  await t.expectRefusal(404, () => accept(sent.body.invitation.id));
  await t.expectRefusal(403, () => accept(key, brand.owner.uuid));

  const answers = await Promise.all([accept(key), accept(key)]);
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  expect(JSON.stringify(answers.map(({ body, headers }) => [body, headers]))).not.toMatch(/token|cookie/);
  const { members } = (await brand.owner.get(`${brand.path}/members`)).body;
  expect(members[1]).toMatchObject({ display_name: 'Sample Newcomer', role: 'manager', last_seen_at: null });
  await t.expectRefusal(409, () => invite(brand, uuid));
});

test('each role invites only as high as it may', async () => {
  const brand = await makeBrand(t);
  const [coOwner, manager] = [await makeMember(t, brand, 'co-owner'), await makeMember(t, brand, 'manager')];
  const { uuid } = await makeAvatar(t);
  await t.expectRefusal(400, () => invite(brand, uuid, 'owner'));
  await t.expectRefusal(403, () => invite(brand, uuid, 'co-owner', coOwner));
  await t.expectRefusal(403, () => invite(brand, uuid, 'representative', manager));
  await setProfile(brand, { managers_can_invite: true });
  await t.expectRefusal(403, () => invite(brand, uuid, 'co-owner', manager));
  expect((await invite(brand, uuid, 'manager', manager)).status).toBe(201);

  const path = `${brand.path}/invitations/${(await makeInvitation(t, brand, { role: 'co-owner' })).id}`;
  await t.expectRefusal(403, () => coOwner.post(`${path}/resend`));
  await t.expectRefusal(403, () => coOwner.delete(path));
});

test('the team size counts the owner and pending invitations, even when they are sent at once', async () => {
  const brand = await makeBrand(t);
  await setProfile(brand, { max_team_size: 3 });
  const first = await makeInvitation(t, brand);
  const others = [await makeAvatar(t), await makeAvatar(t), await makeAvatar(t)];
  const answers = await Promise.all(others.map(({ uuid }) => invite(brand, uuid)));
  expect(answers.filter(({ body }) => body.code === 'team_full')).toHaveLength(2);
  expect(await listed(brand)).toMatchObject({ seats: { taken: 3, max: 3 }, canAddTeamMembers: false });

  await setProfile(brand, { max_team_size: 1 });
  await t.expectRefusal(409, first.accept);
  await setProfile(brand, { max_team_size: 3 });
  await first.decline();
  await t.expectRefusal(409, first.accept);
  expect((await listed(brand)).canAddTeamMembers).toBe(true);
});

test('an invitation expires, can be sent again a few times, and can be revoked', async () => {
  const brand = await makeBrand(t);
  await setProfile(brand, { invitation_expiry_hours: 2 });
  const invitation = await makeInvitation(t, brand);
  const path = `${brand.path}/invitations/${invitation.id}`;
  await t.expectRefusal(409, () => invite(brand, invitation.uuid));
  t.clock.advance(2 * HOUR);
  expect((await t.expectRefusal(409, invitation.accept)).code).toBe('invitation_expired');
  expect(await listed(brand)).toMatchObject({ invitations: [{ status: 'expired' }], seats: { taken: 1 } });

  await t.sweep();
  for (let n = 0; n < 4; n++)
    expect((await brand.owner.post(`${path}/resend`)).body.invitation.status).toBe('pending');
  await t.expectRefusal(429, () => brand.owner.post(`${path}/resend`));
  expect(await t.imsTo(invitation.uuid)).toHaveLength(5);

  const stranger = await makeBrand(t);
  await t.expectRefusal(404, () => stranger.owner.delete(`${stranger.path}/invitations/${invitation.id}`));
  await brand.owner.delete(path);
  expect((await t.expectRefusal(409, invitation.accept)).code).toBe('invitation_revoked');
  t.clock.advance(31 * DAY);
  await t.sweep();
  await t.expectRefusal(404, () => t.client().get(invitation.path));
});

test('only the invitee learns the key: signed in as staff, or through a link that the relay sent', async () => {
  const brand = await makeBrand(t);
  const invitee = await makeUser(t);
  const { key } = await makeInvitation(t, brand, { avatar: invitee });
  const check = async (client: { post: typeof invitee.post }) =>
    (await client.post('/api/check-invitation-status')).body.invitation?.id;

  expect((await invitee.get('/api/invitations')).body.invitations).toMatchObject([
    { id: key, brand_name: brand.name },
  ]);
  expect(await check(invitee)).toBe(key);
  expect(await check(await makeCustomer(t, brand, { avatar: invitee, linkSource: 'relay' }))).toBe(key);
  expect(await check(await makeCustomer(t, brand, { avatar: invitee, linkSource: 'kiosk' }))).toBeUndefined();
  expect(
    await check(await makeCustomer(t, await makeBrand(t), { avatar: invitee, linkSource: 'relay' })),
  ).toBeUndefined();
  expect(await check(brand.owner)).toBeUndefined();
  await t.expectRefusal(401, () => t.client().post('/api/check-invitation-status', { uuid: invitee.uuid }));
});

test('with IMs off the inviter is told that none was sent, and with the relay off an unknown name is not called missing', async () => {
  const brand = await makeBrand(t);
  await brand.owner.put(`${brand.path}/inworld-notifications/settings`, { inworld_im_enabled: false });
  const { uuid } = await makeAvatar(t);
  expect((await invite(brand, uuid)).body).toMatchObject({
    sent_in_world: false,
    invite_link: 'http://localhost:3000/login',
  });
  expect(await t.imsTo(uuid)).toEqual([]);
  expect((await t.expectRefusal(409, () => invite(brand, 'Never Seen'))).code).toBe('relay_offline');
});
