import type { Role } from '#contracts/platform/roles.ts';
import type { Note } from '#contracts/support/notes/routes.ts';
import type { Staff } from '../tickets/actors.ts';

function mayDeleteOthers(role: Role, authorRole: Role): boolean {
  if (role === 'co-owner') return authorRole !== 'owner';
  return role === 'owner' || (role === 'manager' && authorRole === 'representative');
}

export function noteAbilities(
  { user, role }: Staff,
  note: Pick<Note, 'user_id' | 'author_role'>,
): Note['can'] {
  const isOwn = note.user_id === user.id;
  return { edit: isOwn, delete: isOwn || mayDeleteOthers(role, note.author_role) };
}
