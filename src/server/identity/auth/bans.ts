import { eq } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { users, type UserRow } from './schema.ts';
import { findUser } from './users.ts';

export async function isBanned(desk: Desk, avatarUuid: string): Promise<boolean> {
  return !!(await findUser(desk, avatarUuid))?.banned_at;
}

/** It gives no reason, as anyone can ask in any avatar's name. */
export async function requireAvatarNotBanned(desk: Desk, avatarUuid: string): Promise<void> {
  if (await isBanned(desk, avatarUuid)) throw new Refusal(403, 'banned', phrase('refusal.banned'));
}

/** A null reason lifts the ban. */
export async function setBan({ db, clock }: Tx, user: UserRow, ban_reason: string | null): Promise<void> {
  const banned_at = ban_reason === null ? null : (user.banned_at ?? clock.now());
  await db.update(users).set({ banned_at, ban_reason }).where(eq(users.id, user.id));
}

export function requireNotBanned({ banned_at, ban_reason }: UserRow): void {
  if (banned_at) throw new Refusal(403, 'banned', `This avatar is banned from this site: ${ban_reason}`);
}
