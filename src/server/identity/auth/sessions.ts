import { and, eq, gt, lte, ne, type SQL } from 'drizzle-orm';
import { shorten } from '#contracts/platform/text.ts';
import { DAY, later, MINUTE } from '#contracts/platform/time.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { signToken, tokenSubject } from '#server/platform/http/tokens.ts';
import { unauthorized } from '#server/platform/refusal.ts';
import { noteEndedSessions } from '#server/platform/withdrawals/note.ts';
import { requireNotBanned } from './bans.ts';
import { accessCodes, knownBrowsers, loginChallenges, sessions, users, type UserRow } from './schema.ts';
import { secondFactorOf } from './second-factor.ts';

const LIFETIME = 7 * DAY;
const LAST_SEEN_PRECISION = 5 * MINUTE;

export interface Session {
  sessionId: string;
  user: UserRow;
}

declare module '#server/platform/http/router.ts' {
  interface Callers {
    user: Session & { principal: string };
    operator: Session & { principal: string };
  }
}

/** The one way to a staff session, which is why the second factor is insisted on here. Returns its token. */
export async function startSession(
  desk: Desk,
  userId: number,
  userAgent: string,
  { gaveSecondFactor = false } = {},
): Promise<string> {
  const now = desk.clock.now();
  const times = { created_at: now, last_seen_at: now, expires_at: later(now, LIFETIME) };
  const session = await transact(desk, async (tx) => {
    const { db } = tx;
    const seen = { last_login_at: now, last_seen_at: now };
    requireNotBanned(theRow(await db.update(users).set(seen).where(eq(users.id, userId)).returning()));
    if (!gaveSecondFactor && (await secondFactorOf(tx, userId)))
      throw unauthorized('This account needs its second factor.');
    const values = { user_id: userId, user_agent: shorten(userAgent, 300), ...times };
    return theRow(await db.insert(sessions).values(values).returning());
  });
  return signToken(desk, 'staff', { sub: session.id }, session.expires_at);
}

export async function renewSession(desk: Desk, sessionId: string): Promise<string> {
  const expires_at = later(desk.clock.now(), LIFETIME);
  await desk.db.update(sessions).set({ expires_at }).where(eq(sessions.id, sessionId));
  return signToken(desk, 'staff', { sub: sessionId }, expires_at);
}

const selectSession = prepared(($: Placeholders<{ sessionId: string; now: Date }>, db) =>
  db
    .select({ user: users, last_seen_at: sessions.last_seen_at })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.user_id))
    .where(and(eq(sessions.id, $.sessionId), gt(sessions.expires_at, $.now))),
);

export async function noteSeen(
  { db, clock }: Desk,
  sessionId: string,
  { user, last_seen_at }: { user: UserRow; last_seen_at: Date },
): Promise<void> {
  const now = clock.now();
  if (later(last_seen_at, LAST_SEEN_PRECISION) >= now) return;
  await db.update(sessions).set({ last_seen_at: now }).where(eq(sessions.id, sessionId));
  await db.update(users).set({ last_seen_at: now }).where(eq(users.id, user.id));
}

export async function findSession(desk: Desk, token?: string): Promise<Session | undefined> {
  const sessionId = await tokenSubject(desk, 'staff', token);
  if (!sessionId) return undefined;
  const now = desk.clock.now();
  const [found] = await selectSession(desk, { sessionId, now });
  if (!found) return undefined;
  await noteSeen(desk, sessionId, found);
  return { sessionId, user: found.user };
}

/** Ends the matching sessions and closes their sockets. Returns how many there were. */
export async function endSessions(desk: Desk, which: SQL | undefined): Promise<number> {
  const { db, events } = desk;
  const ended = await db.delete(sessions).where(which).returning();
  await noteEndedSessions(desk, 'sessions', ended);
  if (ended.length > 0) events.emit({ type: 'sessions-ended', sessions: ended.map(({ id }) => id) });
  return ended.length;
}

export function endSession(desk: Desk, userId: number, sessionId: string): Promise<number> {
  return endSessions(desk, and(eq(sessions.user_id, userId), eq(sessions.id, sessionId)));
}

export function endSessionsOf(desk: Desk, userId: number, except?: string): Promise<number> {
  return endSessions(desk, and(eq(sessions.user_id, userId), except ? ne(sessions.id, except) : undefined));
}

export async function sweepSignIns(desk: Desk): Promise<void> {
  const now = desk.clock.now();
  await endSessions(desk, lte(sessions.expires_at, now));
  await desk.db.delete(accessCodes).where(lte(accessCodes.expires_at, now));
  await desk.db.delete(loginChallenges).where(lte(loginChallenges.expires_at, now));
  await desk.db.delete(knownBrowsers).where(lte(knownBrowsers.expires_at, now));
}
