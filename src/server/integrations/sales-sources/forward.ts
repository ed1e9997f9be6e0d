import { and, asc, eq, lte } from 'drizzle-orm';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { post, Unreachable } from '../webhooks/post.ts';
import { isSource } from './edit-sources.ts';
import { HASH_HEADERS } from './hashes.ts';
import { saleNotices, salesSources, type NoticeRow } from './schema.ts';

/** The waits double from a minute, so the last try comes after some 34 hours. */
const ATTEMPTS = 12;

async function problemSending(
  { clock }: Desk,
  url: string,
  { raw, hash }: NoticeRow,
): Promise<string | null> {
  try {
    const { status } = await post(clock, { url, query: raw, headers: { [HASH_HEADERS.marketplace]: hash } });
    return status >= 200 && status < 300 ? null : `It answered ${status}.`;
  } catch (error) {
    if (error instanceof Unreachable) return error.message;
    throw error;
  }
}

/** Passes one of a brand's Marketplace notices on, unchanged, so that its hash holds. Says whether one was due. */
export async function forwardOneNotice(desk: Desk, brandId: number): Promise<boolean> {
  const { db, clock } = desk;
  const isDue = and(eq(saleNotices.brand_id, brandId), lte(saleNotices.forward_at, clock.now()));
  const [due] = await db
    .select()
    .from(saleNotices)
    .where(isDue)
    .orderBy(asc(saleNotices.forward_at), asc(saleNotices.id))
    .limit(1);
  if (!due || (await heldSinceRestore(desk))) return false;

  // Its next try is set first, which keeps other processes from it.
  const isLast = due.forward_attempts + 1 >= ATTEMPTS;
  const forward_at = isLast ? null : later(clock.now(), 2 ** due.forward_attempts * MINUTE);
  const thisTry = and(eq(saleNotices.id, due.id), eq(saleNotices.forward_attempts, due.forward_attempts));
  const taken = await db
    .update(saleNotices)
    .set({ forward_at, forward_attempts: due.forward_attempts + 1 })
    .where(thisTry)
    .returning({ id: saleNotices.id });
  if (taken.length === 0) return true;

  const itsSource = isSource(brandId, due.kind);
  const [source] = await db.select().from(salesSources).where(itsSource);
  const forward_problem = source?.forward_url ? await problemSending(desk, source.forward_url, due) : null;
  if (!forward_problem)
    await db.update(saleNotices).set({ forward_at: null }).where(eq(saleNotices.id, due.id));
  if (source && source.forward_problem !== forward_problem) {
    await db.update(salesSources).set({ forward_problem }).where(itsSource);
    await announceBrandChange(desk, brandId, 'sales');
  }
  return true;
}
