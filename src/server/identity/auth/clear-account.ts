import { eq } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forgetBrowsers } from './browsers.ts';
import { users, type UserRow } from './schema.ts';
import { cancelSetup } from './second-factor-setup.ts';
import { saveSecondFactor, secondFactorOf } from './second-factor.ts';
import { endSessionsOf } from './sessions.ts';

const NO_ACCOUNT = {
  password_hash: null,
  is_deputy: false,
  date_format: 'dd/mm/yyyy',
  im_notifications: true,
  im_digest_hours: null,
  last_login_at: null,
  last_seen_at: null,
} as const;

/** The user's row stays, with nothing but the avatar in it, so that tickets keep the name of who answered them. */
export async function clearAccount(tx: Tx, user: UserRow): Promise<void> {
  await forgetBrowsers(tx, user.avatar_uuid);
  await tx.db.update(users).set(NO_ACCOUNT).where(eq(users.id, user.id));
  await cancelSetup(tx, user.id);
  if (await secondFactorOf(tx, user.id)) await saveSecondFactor(tx, user, null);
  await endSessionsOf(tx, user.id);
}
