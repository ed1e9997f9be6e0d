import { eq } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { knownBrowsers, users, type UserRow } from './schema.ts';
import { endSessionsOf } from './sessions.ts';

const NO_ACCOUNT = {
  password_hash: null,
  date_format: 'dd/mm/yyyy',
  im_notifications: true,
  im_digest_hours: null,
  last_login_at: null,
  last_seen_at: null,
} as const;

/** The user's row stays, with nothing but the avatar in it, so that tickets keep the name of who answered them. */
export async function clearAccount(tx: Tx, user: UserRow): Promise<void> {
  await tx.db.delete(knownBrowsers).where(eq(knownBrowsers.avatar_uuid, user.avatar_uuid));
  await tx.db.update(users).set(NO_ACCOUNT).where(eq(users.id, user.id));
  await endSessionsOf(tx, user.id);
}
