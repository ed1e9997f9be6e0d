import { and, eq, gt } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import type { User } from '#contracts/identity/auth/routes.ts';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { requireNotBanned } from './bans.ts';
import { askerOf, rememberBrowser } from './browsers.ts';
import { holdPassword, setPassword } from './passwords.ts';
import { withSecondFactor } from './prove-second-factor.ts';
import { loginChallenges, users, type UserRow } from './schema.ts';
import { secondFactorOf } from './second-factor.ts';
import { startSession } from './sessions.ts';
import { userRecord } from './users.ts';

const LIFETIME = 10 * MINUTE;

type SignedIn = { user: User; token: string };

const userAgentOf = ({ request }: FastifyReply): string => request.headers['user-agent'] ?? '';

const lapsed = (): Refusal =>
  new Refusal(400, 'challenge_expired', 'This login has expired. Please start again.');

/** Does `work` for a user who has no second factor. One who has is refused, with a challenge to answer. */
async function unlessChallenged<T>(
  desk: Desk,
  user: UserRow,
  new_password_hash: string | null,
  work: (tx: Tx) => Promise<T>,
): Promise<T> {
  const challenge = randomKey();
  const done = await transact(desk, async (tx) => {
    await holdPassword(tx, user);
    if (!(await secondFactorOf(tx, user.id))) return { result: await work(tx) };
    requireNotBanned(user);
    await tx.db.insert(loginChallenges).values({
      hash: sha256(challenge),
      user_id: user.id,
      password_hash: user.password_hash,
      new_password_hash,
      expires_at: later(tx.clock.now(), LIFETIME),
    });
    return undefined;
  });
  if (done) return done.result;
  throw new Refusal(
    403,
    'second_factor_required',
    'This account also needs a code from its authenticator app.',
    { challenge },
  );
}

/** What every first proof leads to: a password, an in-world code or a link from the server. */
export async function signIn(desk: Desk, reply: FastifyReply, user: UserRow): Promise<SignedIn> {
  const token = await unlessChallenged(desk, user, null, (tx) =>
    startSession(tx, user.id, userAgentOf(reply)),
  );
  await rememberBrowser(desk, reply, user.avatar_uuid);
  return { user: userRecord(user), token };
}

/** The avatar alone must not even change the password, as that would lock its owner out. */
export function resetPassword(desk: Desk, user: UserRow, passwordHash: string): Promise<void> {
  return unlessChallenged(desk, user, passwordHash, (tx) => setPassword(tx, user, passwordHash));
}

export async function answerChallenge(
  desk: Desk,
  reply: FastifyReply,
  { challenge, code }: { challenge: string; code: string },
): Promise<SignedIn & { message: string }> {
  const isIt = and(
    eq(loginChallenges.hash, sha256(challenge)),
    gt(loginChallenges.expires_at, desk.clock.now()),
  );
  const [found] = await desk.db
    .select({ user: users, waiting: loginChallenges })
    .from(loginChallenges)
    .innerJoin(users, eq(users.id, loginChallenges.user_id))
    .where(isIt);
  if (!found || found.waiting.password_hash !== found.user.password_hash) throw lapsed();
  const { user, waiting } = found;
  const asker = await askerOf(desk, reply.request, user.avatar_uuid);
  const token = await withSecondFactor(desk, { user, asker, code }, async (tx) => {
    if ((await tx.db.delete(loginChallenges).where(isIt).returning()).length === 0) throw lapsed();
    await holdPassword(tx, user);
    if (waiting.new_password_hash) await setPassword(tx, user, waiting.new_password_hash);
    return startSession(tx, user.id, userAgentOf(reply), { gaveSecondFactor: true });
  });
  await rememberBrowser(desk, reply, user.avatar_uuid);
  const message = waiting.new_password_hash ? 'Password reset successful!' : 'Login successful!';
  return { user: userRecord(user), token, message };
}

/** For a restore, as any of them may have been answered since the backup. */
export async function voidChallenges({ db }: Tx): Promise<void> {
  await db.delete(loginChallenges);
}
