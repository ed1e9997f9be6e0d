import { expect, test } from 'vitest';
import { ROLES, type Role } from '#contracts/platform/roles.ts';
import {
  makeRating,
  makeReply,
  makeTeam,
  makeTicket,
  ok,
} from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, makeUser, type TestBrand } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';

const t = useDesk();

const remove = (brand: TestBrand, member: { id: number }, query = '', by = brand.owner) =>
  by.delete(`${brand.path}/members/${member.id}?${query}`);
const assigneeOf = async (brand: TestBrand, ticket: { path: string }) =>
  (await ok(brand.owner.get(ticket.path))).ticket.assigned_to;
const secretOf = async (brand: TestBrand) =>
  (await brand.owner.get(`${brand.path}/hud-secret`)).body.hud_secret;

test.each<[Role, Role[]]>([
  ['owner', ['co-owner', 'manager', 'representative']],
  ['co-owner', ['manager', 'representative']],
  ['manager', ['representative']],
  ['representative', []],
])('a %s removes exactly %j', async (role, removable) => {
  const brand = await makeBrand(t);
  const actor = role === 'owner' ? brand.owner : await makeMember(t, brand, role);
  for (const other of ROLES) {
    const member = other === 'owner' ? brand.owner : await makeMember(t, brand, other);
    if (removable.includes(other)) await ok(remove(brand, member, '', actor));
    else await t.expectRefusal(member === actor ? 409 : 403, () => remove(brand, member, '', actor));
  }
});

test('active tickets go to the chosen member, who must stay on the team', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const active = await makeTicket(t, brand, { assignee: rep });
  const stranger = await makeUser(t);
  for (const { id } of [rep, stranger])
    await t.expectRefusal(400, () => remove(brand, rep, `reassign_to=${id}`));
  await t.expectRefusal(404, () => remove(brand, stranger));
  await ok(remove(brand, rep, `reassign_to=${manager.id}`));
  expect(await assigneeOf(brand, active)).toBe(manager.id);
  expect(await t.imsTo(rep.uuid)).toEqual([
    `${brand.name}: ${brand.owner.name} removed you from the support team.`,
  ]);
});

test("a leaver's tickets go to the auto-assign target, whoever the leaver names", async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  await ok(owner.put(`${brand.path}/auto-assign`, { auto_assign_to: manager.id }));
  const ticket = await makeTicket(t, brand, { assignee: rep });
  await ok(remove(brand, rep, `reassign_to=${owner.id}`, rep));
  expect(await assigneeOf(brand, ticket)).toBe(manager.id);
  expect(await t.imsTo(rep.uuid)).toEqual([]);
});

test('a removed member loses access at once, on an open socket too', async () => {
  const { brand, manager } = await makeTeam(t);
  const ticket = await makeTicket(t, brand, { assignee: manager });
  const socket = await openSocket(t, manager.token);
  await ok(remove(brand, manager));
  const untilNow = await socket.received();
  expect(untilNow).toContainEqual({ type: 'brand', brandId: brand.id });

  await makeReply(ticket.customer, ticket.portal);
  await makeTicket(t, brand);
  await ok(brand.owner.put(`${brand.path}/profile`, { name: 'Renamed' }));
  expect(await socket.received()).toEqual(untilNow);
  for (const path of [brand.path, ticket.path]) await t.expectRefusal(404, () => manager.get(path));
});

test('the HUD secret goes with a co-owner, and only the remover can say otherwise', async () => {
  const brand = await makeBrand(t);
  const changesSecret = async (role: Role, query: string, leaves = false) => {
    const member = await makeMember(t, brand, role);
    const before = await secretOf(brand);
    await ok(remove(brand, member, query, leaves ? member : brand.owner));
    return (await secretOf(brand)) !== before;
  };
  expect(await changesSecret('manager', '')).toBe(false);
  expect(await changesSecret('co-owner', 'regenerate_hud_secret=false')).toBe(false);
  expect(await changesSecret('co-owner', '')).toBe(true);
  expect(await changesSecret('co-owner', 'regenerate_hud_secret=false', true)).toBe(true);
  const { notifications } = await ok(brand.owner.get(`/api/notifications?brand_id=${brand.id}`));
  expect(notifications).toMatchObject([
    { severity: 'critical', message: expect.stringContaining('HUD secret') },
  ]);
});

test('an agent who is removed and then deleted leaves their name in history, and new tickets go to the owner', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  await ok(owner.put(`${brand.path}/auto-assign`, { auto_assign_to: rep.id }));
  const rated = await makeRating(t, brand, rep, 4);
  const active = await makeTicket(t, brand);
  await makeReply(rep, active.path);
  await ok(rep.post(`${active.path}/internal-notes`, { noteText: 'Sample note' }));
  await ok(remove(brand, rep));
  await ok(rep.delete('/api/account'));

  for (const page of ['', '/tickets', '/members', '/agents/ratings']) await ok(owner.get(brand.path + page));
  for (const path of [`${rated.path}/replies`, `${active.path}/replies`, `${active.path}/internal-notes`]) {
    expect(JSON.stringify(await ok(owner.get(path)))).toContain(rep.name);
  }
  await ok(rated.customer.get(rated.portal));
  expect((await ok(owner.get(`${brand.path}/auto-assign`))).auto_assign_to).toBeNull();

  await makeReply(rated.customer, rated.portal, 'It broke again');
  for (const ticket of [active, rated, await makeTicket(t, brand)])
    expect(await assigneeOf(brand, ticket)).toBe(owner.id);
});

test('a ticket that is assigned while its new agent is being removed does not stay with them', async () => {
  const brand = await makeBrand(t);
  for (let round = 0; round < 5; round++) {
    const agent = await makeMember(t, brand, 'representative');
    const ticket = await makeTicket(t, brand);
    const [assigned] = await Promise.all([
      brand.owner.patch(`${ticket.path}/quick-update`, { assigned_to: agent.id }),
      ok(remove(brand, agent)),
    ]);
    expect([200, 400]).toContain(assigned.status);
    expect(await assigneeOf(brand, ticket)).toBe(brand.owner.id);
  }
});
