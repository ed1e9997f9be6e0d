import { and, eq, gt } from 'drizzle-orm';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { findOperators, runsDesk } from '#server/identity/auth/operators.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { secondFactorOf } from '#server/identity/auth/second-factor.ts';
import { lockUser, userById } from '#server/identity/auth/users.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { logAct } from '../operator/log.ts';
import { removeSecondFactor } from './factor-removals.ts';
import { loginLinks } from './schema.ts';

const LIFETIME = 15 * MINUTE;

export interface LinkRequest {
  /** A deputy's name. Without one, the link is the operator's. */
  avatar?: string;
  removeSecondFactor?: boolean;
}

/** Only whoever can run commands on the server sees it. It needs no relay, and replaces the user's earlier one. */
export function createLoginLink(desk: Desk, request: LinkRequest): Promise<string> {
  const { avatar } = request;
  return transact(desk, async (tx) => {
    const found = (await findOperators(tx)).find(({ is_operator, avatar_name }) =>
      avatar === undefined ? is_operator : toUsername(avatar) === toUsername(avatar_name),
    );
    if (!found)
      throw new StartupError(
        avatar === undefined
          ? 'This desk has no operator yet. Run operator-link'
          : `${avatar} is neither the operator nor a deputy`,
      );
    const user = await lockUser(tx, found.id);
    if (request.removeSecondFactor && (await secondFactorOf(tx, user.id))) {
      await removeSecondFactor(tx, user);
      await logAct(tx, user, 'Had their two-step login removed by a command on the server');
    }
    const code = randomKey();
    const set = { hash: sha256(code), expires_at: later(tx.clock.now(), LIFETIME) };
    await tx.db
      .insert(loginLinks)
      .values({ user_id: user.id, ...set })
      .onConflictDoUpdate({ target: loginLinks.user_id, set });
    await logAct(tx, user, 'Was given a login link by a command on the server');
    return `${tx.config.publicUrl}/login?link=${code}`;
  });
}

/** It stands in for the password, and not for a second factor. */
export function redeemLoginLink(desk: Desk, code: string): Promise<UserRow> {
  return transact(desk, async (tx) => {
    const [link] = await tx.db
      .delete(loginLinks)
      .where(and(eq(loginLinks.hash, sha256(code)), gt(loginLinks.expires_at, tx.clock.now())))
      .returning();
    const user = link && (await userById(tx, link.user_id));
    if (!user || !runsDesk(user))
      throw new Refusal(
        404,
        'link_expired',
        'This link was used, replaced or is more than 15 minutes old. For another, run "rezdesk login-link" on the server.',
      );
    await logAct(tx, user, 'Used a login link from the server');
    return user;
  });
}

/** For a restore, as a link may have been used since the backup. */
export async function voidLoginLinks({ db }: Tx): Promise<void> {
  await db.delete(loginLinks);
}
