import { and, desc, eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { note as noteSchema } from '#contracts/support/notes/routes.ts';
import { members } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { notFound } from '#server/platform/refusal.ts';
import type { Staff } from '../tickets/actors.ts';
import { noteAbilities } from './policy.ts';
import { notes } from './schema.ts';

export type NoteRecord = z.output<typeof noteSchema>;

const selectNotes = prepared(($: Placeholders<{ brandId: number; ticketId: number }>, db) =>
  db
    .select({ note: notes, author_name: users.avatar_name, role: members.role })
    .from(notes)
    .leftJoin(users, eq(users.id, notes.user_id))
    .leftJoin(members, and(eq(members.user_id, notes.user_id), eq(members.brand_id, $.brandId)))
    .where(eq(notes.ticket_id, $.ticketId))
    .orderBy(desc(notes.id)),
);

/** The notes of a ticket that the member is already known to see, newest first. */
export async function notesOf(desk: Desk, staff: Staff, ticketId: number): Promise<NoteRecord[]> {
  const rows = await selectNotes(desk, { brandId: staff.brand.id, ticketId });
  return rows.map(({ note, author_name, role }) => {
    const signed = {
      ...note,
      author_name: author_name ?? note.author_name ?? `Rule “${note.rule_name}”`,
      author_role: role ?? note.written_as,
    };
    return { ...signed, can: noteAbilities(staff, signed) };
  });
}

export interface NoteAddress {
  ticketId: number;
  noteId: number;
}

export async function requireNote(
  desk: Desk,
  staff: Staff,
  { ticketId, noteId }: NoteAddress,
): Promise<NoteRecord> {
  const note = (await notesOf(desk, staff, ticketId)).find(({ id }) => id === noteId);
  if (!note) throw notFound('Note not found');
  return note;
}
