import { eq } from 'drizzle-orm';
import { LIMITS } from '#contracts/platform/limits.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { preparedForRows } from '#server/platform/database/many-rows.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/refusal.ts';
import type { ActingRule, Staff } from '../tickets/actors.ts';
import { reportTicket } from '../tickets/events.ts';
import { filledByRule, filledFor } from '../tickets/fill-placeholders.ts';
import { lockAsReader, type LoadedTicket } from '../tickets/queries.ts';
import { requireNote, type NoteAddress } from './queries.ts';
import { notes } from './schema.ts';

function reportNote(
  tx: Tx,
  actor: Staff | ActingRule,
  after: LoadedTicket,
  text: string,
  previousText = '',
): Promise<void> {
  return reportTicket(tx, {
    type: 'noted',
    text,
    previousText,
    actor,
    before: after.ticket,
    after,
    isPublic: false,
  });
}

/** Returns the note's id. */
export async function addNote(tx: Tx, staff: Staff, ticketId: number, typed: string): Promise<number> {
  const loaded = await lockAsReader(tx, staff, ticketId);
  const note_text = filledFor(staff, loaded, typed, LIMITS.note);
  const author = { user_id: staff.user.id, written_as: staff.role };
  const now = tx.clock.now();
  const times = { created_at: now, updated_at: now };
  const note = theRow(
    await tx.db
      .insert(notes)
      .values({ ticket_id: ticketId, note_text, ...author, ...times })
      .returning(),
  );
  await reportNote(tx, staff, loaded, note_text);
  return note.id;
}

/** On a locked ticket. It ranks as a representative's, so that any manager may delete it. */
export async function addNoteByRule(
  tx: Tx,
  actor: ActingRule,
  loaded: LoadedTicket,
  text: string,
): Promise<void> {
  const [note_text, now] = [filledByRule(actor, loaded, text), tx.clock.now()];
  await tx.db.insert(notes).values({
    ticket_id: loaded.ticket.id,
    note_text,
    rule_name: actor.rule.name,
    written_as: 'representative',
    created_at: now,
    updated_at: now,
  });
  await reportNote(tx, actor, loaded, note_text);
}

export async function editNote(tx: Tx, staff: Staff, at: NoteAddress, typed: string): Promise<void> {
  const loaded = await lockAsReader(tx, staff, at.ticketId);
  const note_text = filledFor(staff, loaded, typed, LIMITS.note);
  const note = await requireNote(tx, staff, at);
  if (!note.can.edit) throw forbidden('You can only edit your own notes.');
  await tx.db.update(notes).set({ note_text, updated_at: tx.clock.now() }).where(eq(notes.id, at.noteId));
  await reportNote(tx, staff, loaded, note_text, note.note_text);
}

export async function deleteNote(tx: Tx, staff: Staff, at: NoteAddress): Promise<void> {
  const loaded = await lockAsReader(tx, staff, at.ticketId);
  const note = await requireNote(tx, staff, at);
  if (!note.can.delete) throw forbidden('Your role cannot delete this note.');
  await tx.db.delete(notes).where(eq(notes.id, at.noteId));
  await reportNote(tx, staff, loaded, '', note.note_text);
}

/** For a merge. */
export async function moveNotes({ db }: Tx, fromId: number, intoId: number): Promise<void> {
  await db.update(notes).set({ ticket_id: intoId }).where(eq(notes.ticket_id, fromId));
}

export type PastNote = typeof notes.$inferInsert;

/** For an import. */
export const addPastNotes = preparedForRows(notes, (rows, db) =>
  db.insert(notes).select(rows).returning({ id: notes.id }),
);
