import { expect, test } from 'vitest';
import { ROLES, type Role } from '#contracts/platform/roles.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeMember } from '#server/testing/factories.ts';
import { makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('a note is trimmed, holds 1 to 500 characters, and only its author edits it', async () => {
  const { brand, owner, manager } = await makeTeam(t);
  const notes = `${(await makeTicket(t, brand)).path}/internal-notes`;
  for (const noteText of [' ', 'a'.repeat(501)])
    await t.expectRefusal(400, () => manager.post(notes, { noteText }));
  const { note } = await ok(manager.post(notes, { noteText: ' Refunded \n' }));
  expect(note).toMatchObject({ note_text: 'Refunded', author_name: manager.name, author_role: 'manager' });

  await t.expectRefusal(403, () => owner.put(`${notes}/${note.id}`, { noteText: 'Mine now' }));
  await ok(manager.put(`${notes}/${note.id}`, { noteText: 'a'.repeat(500) }));
  expect((await ok(owner.get(notes))).notes).toMatchObject([
    { note_text: 'a'.repeat(500), can: { edit: false, delete: true } },
  ]);

  const other = await makeTicket(t, brand);
  await t.expectRefusal(404, () => owner.delete(`${other.path}/internal-notes/${note.id}`));
});

const DELETES_NOTES_OF: Record<Role, Role[]> = {
  owner: ['owner', 'co-owner', 'manager', 'representative'],
  'co-owner': ['co-owner', 'manager', 'representative'],
  manager: ['representative'],
  representative: [],
};

test.each(ROLES)("which of other people's notes a %s deletes", async (role) => {
  const { brand, owner } = await makeTeam(t);
  const inRole = async (wanted: Role) => (wanted === 'owner' ? owner : makeMember(t, brand, wanted));
  const caller = await inRole(role);
  for (const authorRole of ROLES) {
    const author = await inRole(authorRole);
    const { path } = await makeTicket(t, brand, { assignee: author });
    const { note } = await ok(author.post(`${path}/internal-notes`, { noteText: 'Text' }));
    await ok(owner.patch(`${path}/quick-update`, { assigned_to: caller.id }));
    const { status } = await caller.delete(`${path}/internal-notes/${note.id}`);
    const allowed = DELETES_NOTES_OF[role].includes(authorRole);
    expect(status, authorRole).toBe(allowed ? 200 : 403);
    expect((await ok(owner.get(path))).notes).toHaveLength(allowed ? 0 : 1);
  }
});
