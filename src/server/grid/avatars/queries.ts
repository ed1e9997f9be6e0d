import { desc, eq } from 'drizzle-orm';
import { isUuid, toDisplayName, toUsername } from '#contracts/grid/avatars/names.ts';
import { users } from '#server/identity/auth/schema.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { avatars } from './schema.ts';

export interface Avatar {
  uuid: string;
  name: string;
}

/** An avatar that the relay has resolved before, by any spelling of its name or by its UUID. */
export async function knownAvatar(
  { db }: Desk,
  nameOrUuid: string,
): Promise<typeof avatars.$inferSelect | undefined> {
  const text = nameOrUuid.trim();
  const [avatar] = await db
    .select()
    .from(avatars)
    .where(isUuid(text) ? eq(avatars.uuid, text) : eq(avatars.username, toUsername(text) ?? ''))
    .orderBy(desc(avatars.resolved_at))
    .limit(1);
  return avatar;
}

/** Keeps what the relay resolved, and carries a new name over to the avatar's account. */
export function rememberAvatar(desk: Desk, { uuid, name: legacyName }: Avatar): Promise<Avatar> {
  const name = toDisplayName(legacyName);
  const set = { name, username: toUsername(name) ?? name.toLowerCase(), resolved_at: desk.clock.now() };
  return transact(desk, async ({ db }) => {
    await db
      .insert(avatars)
      .values({ uuid, ...set })
      .onConflictDoUpdate({ target: avatars.uuid, set });
    await db.update(users).set({ avatar_name: name }).where(eq(users.avatar_uuid, uuid));
    return { uuid, name };
  });
}
