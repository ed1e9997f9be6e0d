import { and, eq, isNotNull, ne, or, sql } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { expireJobs } from './acknowledge.ts';
import { outbox } from './schema.ts';

/** For an erasure. Takes back what a brand still had to tell an avatar, and takes the avatar out of finished jobs. */
export async function forgetJobsAbout(tx: Tx, brandId: number, uuid: string): Promise<void> {
  const toThem = eq(outbox.avatar_uuid, uuid);
  const signsInHere = sql`${outbox.link} ~ ${`/customer-short\\?.*&brandId=${brandId}(&|$)`}`;
  await expireJobs(
    tx,
    and(
      toThem,
      eq(outbox.state, 'queued'),
      or(signsInHere, and(eq(outbox.sender, brandId), isNotNull(outbox.for_avatar))),
    ),
  );
  await tx.db
    .update(outbox)
    .set({ avatar_uuid: null, answer: null })
    .where(and(ne(outbox.state, 'queued'), or(toThem, sql`${outbox.answer} ->> 'uuid' = ${uuid}`)));
}
