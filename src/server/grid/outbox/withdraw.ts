import { and, eq, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { outbox } from './schema.ts';

async function withdraw({ db }: Tx, which: SQL): Promise<void> {
  await db
    .update(outbox)
    .set({ state: 'expired', text: null, link: null, for_avatar: null })
    .where(and(inArray(outbox.kind, ['im', 'notecard']), eq(outbox.state, 'queued'), which));
}

/** Takes back the IMs with these merge keys that no relay has sent yet. */
export function withdrawIms(tx: Tx, mergeKeys: SQLWrapper): Promise<void> {
  // Tested this way the keys are found once. As a join they may be found again for every job.
  return withdraw(tx, sql`(${inArray(outbox.merge_key, mergeKeys)}) is true`);
}

/** Takes back every IM of a brand that no relay has sent yet. */
export function withdrawImsOf(tx: Tx, brandId: number): Promise<void> {
  return withdraw(tx, eq(outbox.sender, brandId));
}
