import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { brands, members } from '#server/brands/brand/schema.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeAvatar, makeImage, makeUser } from '#server/testing/factories.ts';
import { activeTicketCounts } from '../queues/counts.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

const autoAssign = (brand: { id: number }, user: { id: number }) =>
  t.db.update(brands).set({ auto_assign_to: user.id }).where(eq(brands.id, brand.id));

test('staff create a ticket on behalf of an avatar, who gets a link to it', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const avatar = await makeAvatar(t);
  expect(await ok(manager.post(`${brand.path}/validate-uuid`, { uuid: avatar.uuid.toUpperCase() }))).toEqual({
    success: true,
    avatarName: avatar.name,
    uuid: avatar.uuid,
  });
  const fields = {
    customer_uuid: avatar.name,
    subject: 'Lost HUD',
    body: 'Asked at the store',
    priority: 'high',
  };
  const { ticket } = await ok(
    manager.post(
      `${brand.path}/tickets`,
      form({ ...fields, assigned_to: rep.id, attachments: await makeImage() }),
    ),
  );
  expect(ticket).toMatchObject({
    status: 'pending',
    priority: 'high',
    assigned_to: rep.id,
    customer_uuid: avatar.uuid,
    body: `Asked at the store\n\nCreated by ${manager.name} on behalf of ${avatar.name}.`,
    files: [{ originalName: 'sample.png' }],
  });
  expect(await t.imsTo(avatar.uuid)).toEqual([expect.stringContaining(`ticketId=${ticket.id}`)]);
});

test('a ticket that staff create always names its true author, once', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const avatar = await makeAvatar(t);
  const signature = (author: { name: string }) =>
    `\n\nCreated by ${author.name} on behalf of ${avatar.name}.`;
  const create = async (body: string) =>
    (await ok(rep.post(`${brand.path}/tickets`, { customer_uuid: avatar.uuid, subject: 'Subject', body })))
      .ticket.body;
  expect(await create(`Text${signature(rep)}`)).toBe(`Text${signature(rep)}`);
  expect(await create(`Text${signature(manager)}`)).toBe(`Text${signature(manager)}${signature(rep)}`);
});

test("the line that names a ticket's author does not count towards its limit", async () => {
  const { brand, rep } = await makeTeam(t);
  const avatar = await makeAvatar(t);
  const create = (body: string) =>
    rep.post(`${brand.path}/tickets`, form({ customer_uuid: avatar.uuid, subject: 'Subject', body }));
  const longest = 'é'.repeat(2000);
  const line = `created by ${rep.name} on behalf of ${avatar.name}`;
  for (const signature of [`\n\nTicket ${line}.`, `\n\n---\n[This ticket was ${line}]`]) {
    expect((await ok(create(longest + signature))).ticket.body).toBe(longest + signature);
    const refusal = await t.expectRefusal(400, () => create(`${longest}é${signature}`));
    expect(refusal.error).toBe('Description cannot exceed 2000 characters');
  }
  await t.expectRefusal(400, () => create(`Text\n${line}${longest}`));
});

test('a representative creates tickets for themselves only, and nobody assigns to a stranger', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  const stranger = await makeUser(t);
  const fields = { customer_uuid: stranger.uuid, subject: 'Subject', description: 'Text' };
  const { ticket } = await ok(rep.post(`${brand.path}/tickets`, form({ ...fields, assigned_to: '' })));
  expect(ticket).toMatchObject({ assigned_to: rep.id, priority: 'medium', is_unread: false });

  const update = `${brand.path}/tickets/${ticket.id}/quick-update`;
  await t.expectRefusal(403, () => rep.post(`${brand.path}/tickets`, { ...fields, assigned_to: owner.id }));
  await t.expectRefusal(403, () => rep.patch(update, { assigned_to: owner.id }));
  await t.expectRefusal(400, () =>
    owner.post(`${brand.path}/tickets`, { ...fields, assigned_to: stranger.id }),
  );
  await t.expectRefusal(400, () => owner.patch(update, { status: 'resolved', assigned_to: stranger.id }));
});

test('a new ticket goes to the auto-assign target, or else to the owner', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  const nextAssignee = async () =>
    (await ok(owner.get((await makeTicket(t, brand)).path))).ticket.assigned_to;
  expect(await nextAssignee()).toBe(owner.id);
  await autoAssign(brand, rep);
  expect(await nextAssignee()).toBe(rep.id);
  await t.db.delete(members).where(eq(members.user_id, rep.id));
  expect(await nextAssignee()).toBe(owner.id);
});

test('changes of priority and assignee are in the activity trail', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const { path } = await makeTicket(t, brand);
  await ok(manager.patch(`${path}/quick-update`, { priority: 'high', assigned_to: rep.id }));
  await ok(manager.patch(`${path}/quick-update`, { assigned_to: null }));
  expect((await ok(owner.get(path))).activity).toMatchObject([
    { kind: 'priority', actor_name: manager.name, from: 'medium', to: 'high' },
    { kind: 'assignment', actor_name: manager.name, from: owner.name, to: rep.name },
    { kind: 'assignment', actor_name: manager.name, from: rep.name, to: null },
  ]);
});

test("a leaver's active tickets are handed on, and one that reopens later is assigned afresh", async () => {
  const { brand, owner, rep } = await makeTeam(t);
  await autoAssign(brand, rep);
  const active = await makeTicket(t, brand, { status: 'open' });
  const resolved = await makeTicket(t, brand);
  await makeReply(rep, resolved.path, 'Done', { status: 'resolved' });
  expect(await activeTicketCounts(t.desk, brand.id)).toEqual(new Map([[rep.id, 1]]));

  await ok(rep.delete(`${brand.path}/members/${rep.id}`));
  expect(await ok(owner.get(active.path))).toMatchObject({
    ticket: { assigned_to: owner.id },
    activity: [{ kind: 'assignment', from: rep.name, to: owner.name }],
  });
  expect(await ok(owner.get(resolved.path))).toMatchObject({
    ticket: { assigned_to_name: rep.name },
    replies: [{ display_name: rep.name }],
  });

  await makeReply(resolved.customer, resolved.portal);
  expect((await ok(owner.get(resolved.path))).ticket).toMatchObject({
    status: 'open',
    assigned_to: owner.id,
  });
});
