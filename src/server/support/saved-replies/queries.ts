import { and, eq } from 'drizzle-orm';
import type { SavedReply, SavedReplyFields } from '#contracts/support/saved-replies/routes.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { applyEdit, type Edit } from '#server/platform/edits.ts';
import { conflict, notFound, Refusal } from '#server/platform/refusal.ts';
import { savedReplies } from './schema.ts';

const savedReplyNotFound = (): Refusal => notFound('Saved reply not found');

export async function savedRepliesOf({ db }: Desk, brandId: number): Promise<SavedReply[]> {
  const rows = await db.select().from(savedReplies).where(eq(savedReplies.brand_id, brandId));
  return rows.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Adds a saved reply, or with an `id` replaces one. Call it under the brand's lock. */
export async function putSavedReply(
  tx: Tx,
  brand_id: number,
  edit: SavedReplyFields & Edit,
  id?: number,
): Promise<SavedReply> {
  const all = await savedRepliesOf(tx, brand_id);
  const others = all.filter((other) => other.id !== id);
  const former = all.find((other) => other.id === id);
  if (id !== undefined && !former) throw savedReplyNotFound();
  const fields = former ? applyEdit<SavedReplyFields>(former, edit) : edit;
  if (others.length >= QUEUE_LIMITS.savedReplies)
    throw conflict(`A brand can have at most ${QUEUE_LIMITS.savedReplies} saved replies.`);
  if (others.some(({ name }) => name.toLowerCase() === fields.name.toLowerCase()))
    throw new Refusal(409, 'name_taken', 'Another saved reply has this name.', { field: 'name' });
  return theRow(
    id === undefined
      ? await tx.db
          .insert(savedReplies)
          .values({ ...fields, brand_id })
          .returning()
      : await tx.db.update(savedReplies).set(fields).where(eq(savedReplies.id, id)).returning(),
  );
}

export async function deleteSavedReply({ db }: Tx, brandId: number, id: number): Promise<void> {
  const gone = await db
    .delete(savedReplies)
    .where(and(eq(savedReplies.id, id), eq(savedReplies.brand_id, brandId)))
    .returning({ id: savedReplies.id });
  if (gone.length === 0) throw savedReplyNotFound();
}
