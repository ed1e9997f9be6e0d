import { expect, test } from 'vitest';
import { ROLES, type Role } from '#contracts/platform/roles.ts';
import { makeReply, makeTeam, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeMember, type TestBrand } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { makeInvitation } from '../invitations/testing/factories.ts';

const t = useDesk();

const setRole = (brand: TestBrand, member: { id: number }, role: Role, extra = {}, by = brand.owner) =>
  by.put(`${brand.path}/members/${member.id}/role`, { role, ...extra });
const secretOf = async (brand: TestBrand) =>
  (await brand.owner.get(`${brand.path}/hud-secret`)).body.hud_secret;

test.each<[Role, string[]]>([
  [
    'owner',
    ['co-owner > manager', 'manager > co-owner', 'manager > representative', 'representative > manager'],
  ],
  ['co-owner', ['manager > representative', 'representative > manager']],
  ['manager', []],
])('a %s makes exactly these moves, and the team list offers the same: %j', async (role, expected) => {
  const brand = await makeBrand(t);
  const actor = role === 'owner' ? brand.owner : await makeMember(t, brand, role);
  const made: string[] = [];
  const offered: string[] = [];
  for (const from of ROLES) {
    for (const to of ROLES.filter((other) => other !== from)) {
      const member = from === 'owner' ? brand.owner : await makeMember(t, brand, from);
      const { can } = (await ok(actor.get(`${brand.path}/members`))).members.find(
        (m: any) => m.user_id === member.id,
      );
      if ([can.promoteTo, can.demoteTo].includes(to)) offered.push(`${from} > ${to}`);
      const { status } = await setRole(brand, member, to, {}, actor);
      expect([200, 403, 409]).toContain(status);
      if (status === 200) made.push(`${from} > ${to}`);
    }
  }
  expect({ made, offered }).toEqual({ made: expected, offered: expected });
});

test('a promotion and a demotion each send their template, and the same role sends nothing', async () => {
  const { brand, rep } = await makeTeam(t);
  for (const role of ['manager', 'manager', 'representative'] as const) await ok(setRole(brand, rep, role));
  expect(await t.imsTo(rep.uuid)).toEqual([
    `${brand.name}: you were promoted to Manager.`,
    `${brand.name}: your role is now Representative.`,
  ]);
});

test("a demoted manager loses other people's tickets at once, on an open socket too", async () => {
  const { brand, manager } = await makeTeam(t);
  const ticket = await makeTicket(t, brand, { assignee: null });
  const socket = await openSocket(t, manager.token);
  await makeReply(ticket.customer, ticket.portal);
  expect(await socket.received()).toContainEqual({ type: 'ticket', brandId: brand.id, ticketId: ticket.id });

  await ok(setRole(brand, manager, 'representative'));
  const untilNow = await socket.received();
  expect(untilNow).toContainEqual({ type: 'brand', brandId: brand.id });
  await makeReply(ticket.customer, ticket.portal);
  expect(await socket.received()).toEqual(untilNow);
  await t.expectRefusal(404, () => manager.get(ticket.path));
  await t.expectRefusal(403, () => manager.patch(`${brand.path}/faqs/toggle`, { enabled: false }));
});

test('demoting a co-owner regenerates the HUD secret unless told not to, and voids their invitations', async () => {
  const brand = await makeBrand(t);
  const [kept, cut] = [await makeMember(t, brand, 'co-owner'), await makeMember(t, brand, 'co-owner')];
  const invitation = await makeInvitation(t, brand, { by: cut, role: 'manager' });
  const customer = await makeCustomer(t, brand);
  const secret = await secretOf(brand);

  await ok(setRole(brand, kept, 'manager', { regenerate_hud_secret: false }));
  await ok(setRole(brand, kept, 'representative'));
  expect(await secretOf(brand)).toBe(secret);
  expect((await ok(setRole(brand, cut, 'manager'))).hud_secret_regenerated).toBe(true);
  expect(await secretOf(brand)).not.toBe(secret);
  await t.expectRefusal(401, () => customer.get(`${brand.path}/customer-tickets`));
  await t.expectRefusal(409, invitation.accept);
});

test('the list counts active tickets, and a representative is told only their own', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  for (const status of ['pending', 'open', 'in_progress', 'resolved', 'closed'] as const) {
    await makeTicket(t, brand, { status, assignee: rep });
  }
  const counts = async (viewer: typeof rep) =>
    (await ok(viewer.get(`${brand.path}/members`))).members.map((m: any) => m.active_tickets);
  expect(await counts(manager)).toEqual([0, 0, 3]);
  expect(await counts(rep)).toEqual([null, null, 3]);
});

test('the list says who may read the HUD secret', async () => {
  const { brand, owner } = await makeTeam(t);
  await makeMember(t, brand, 'co-owner');
  const { members } = await ok(owner.get(`${brand.path}/members`));
  expect(members.map((m: any) => m.knows_hud_secret)).toEqual([true, true, false, false]);
});
