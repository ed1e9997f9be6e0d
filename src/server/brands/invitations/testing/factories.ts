import type { Role } from '#contracts/platform/roles.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import { makeAvatar, type TestBrand, type TestUser } from '#server/testing/factories.ts';

/** Invites an avatar. `id` is what the team sees, and `path` is the invitee's, from the link in their IM. */
export async function makeInvitation(
  t: TestDesk,
  brand: TestBrand,
  {
    role = 'representative',
    by = brand.owner,
    avatar,
  }: { role?: Role; by?: TestUser; avatar?: { uuid: string; name: string } } = {},
) {
  const { uuid, name } = avatar ?? (await makeAvatar(t));
  const { body } = await by.post(`${brand.path}/invite`, { customer_uuid: uuid, role });
  const key = (await t.imsTo(uuid)).at(-1)!.match(/invitation=(\w+)/)![1]!;
  const path = `/api/invitations/${key}`;
  const answer = (verb: string) => () =>
    t.client().post(`${path}/${verb}-by-uuid`, { uuid, avatarName: name });
  return {
    id: body.invitation.id as number,
    uuid,
    name,
    key,
    path,
    accept: answer('accept'),
    decline: answer('decline'),
  };
}
