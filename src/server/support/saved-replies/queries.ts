import { and, eq, isNull, or, type SQL } from 'drizzle-orm';
import type { Language } from '#contracts/platform/languages.ts';
import type { Versions } from '#contracts/platform/versions.ts';
import type { SavedReply, SavedReplyFields } from '#contracts/support/saved-replies/routes.ts';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { applyEdit, type Edit } from '#server/platform/edits.ts';
import { conflict, notFound, Refusal } from '#server/platform/refusal.ts';
import { withVersion } from '#server/platform/versions.ts';
import { savedReplies } from './schema.ts';

const savedReplyNotFound = (): Refusal => notFound('Saved reply not found');

/** Whose saved replies are meant: the team's, or with a user, that member's own. */
export interface ReplyHolder {
  brand_id: number;
  user_id: number | null;
}

const belongsTo = ({ brand_id, user_id }: ReplyHolder): SQL | undefined =>
  and(
    eq(savedReplies.brand_id, brand_id),
    user_id === null ? isNull(savedReplies.user_id) : eq(savedReplies.user_id, user_id),
  );

const recordOf = (row: typeof savedReplies.$inferSelect): SavedReply => ({
  ...row,
  personal: row.user_id !== null,
});

export async function savedRepliesOf({ db }: Desk, ...holders: ReplyHolder[]): Promise<SavedReply[]> {
  const rows = await db
    .select()
    .from(savedReplies)
    .where(or(...holders.map(belongsTo)));
  return rows.map(recordOf).sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Adds a saved reply, or with an `id` replaces one. Call it under the brand's lock. */
export async function putSavedReply(
  tx: Tx,
  holder: ReplyHolder,
  edit: SavedReplyFields & Edit,
  id?: number,
): Promise<SavedReply> {
  const all = await savedRepliesOf(tx, holder);
  const others = all.filter((other) => other.id !== id);
  const former = all.find((other) => other.id === id);
  if (id !== undefined && !former) throw savedReplyNotFound();
  const fields = former ? applyEdit<SavedReplyFields>(former, edit) : edit;
  if (others.length >= QUEUE_LIMITS.savedReplies)
    throw conflict(
      `${holder.user_id === null ? 'A brand' : 'You'} can have at most ${QUEUE_LIMITS.savedReplies} saved replies.`,
    );
  if (others.some(({ name }) => name.toLowerCase() === fields.name.toLowerCase()))
    throw new Refusal(409, 'name_taken', 'Another saved reply has this name.', { field: 'name' });
  const saved = theRow(
    id === undefined
      ? await tx.db
          .insert(savedReplies)
          .values({ ...fields, ...holder })
          .returning()
      : await tx.db.update(savedReplies).set(fields).where(eq(savedReplies.id, id)).returning(),
  );
  return recordOf(saved);
}

export async function saveReplyVersion(
  { db }: Tx,
  holder: ReplyHolder,
  at: { savedReplyId: number; language: Language },
  { body = '', previous }: { body?: string } & Edit,
): Promise<Versions> {
  const which = and(eq(savedReplies.id, at.savedReplyId), belongsTo(holder));
  const [former] = await db.select().from(savedReplies).where(which);
  if (!former) throw savedReplyNotFound();
  const versions = withVersion(former.versions, at.language, { body }, { previous });
  await db.update(savedReplies).set({ versions }).where(which);
  return versions;
}

export async function deleteSavedReply({ db }: Tx, holder: ReplyHolder, id: number): Promise<void> {
  const gone = await db
    .delete(savedReplies)
    .where(and(eq(savedReplies.id, id), belongsTo(holder)))
    .returning({ id: savedReplies.id });
  if (gone.length === 0) throw savedReplyNotFound();
}
