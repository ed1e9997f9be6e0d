import { eq } from 'drizzle-orm';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { conflict, Refusal } from '#server/platform/refusal.ts';
import { legalAcceptances } from './schema.ts';
import { currentVersions, type PageVersion } from './versions.ts';

const isAmong = (list: PageVersion[], { page, version }: PageVersion): boolean =>
  list.some((each) => each.page === page && each.version === version);

/** The operator wrote them, and has nothing to accept. */
export async function pagesToAccept(desk: Desk, user: UserRow): Promise<PageVersion[]> {
  const current = user.is_operator ? [] : await currentVersions(desk);
  if (current.length === 0) return [];
  const accepted = await desk.db.select().from(legalAcceptances).where(eq(legalAcceptances.user_id, user.id));
  return current.filter((version) => !isAmong(accepted, version));
}

export async function acceptVersions(tx: Tx, user: UserRow, read: PageVersion[]): Promise<void> {
  const current = await currentVersions(tx);
  if (!read.every((version) => isAmong(current, version)))
    throw conflict('These pages have just changed. Please read the new version.', 'terms_changed');
  await tx.db
    .insert(legalAcceptances)
    .values(read.map((version) => ({ ...version, user_id: user.id, accepted_at: tx.clock.now() })))
    .onConflictDoNothing();
}

export async function requireAcceptance(desk: Desk, user: UserRow): Promise<void> {
  if ((await pagesToAccept(desk, user)).length === 0) return;
  sendLive(desk, [`user:${user.id}`], { type: 'operator' });
  throw new Refusal(
    403,
    'terms_not_accepted',
    "First accept this site's terms, in the banner at the top of the page.",
  );
}
