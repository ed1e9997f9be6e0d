import { desc, eq } from 'drizzle-orm';
import { asTypedPlainly, isUuid, toDisplayName, toUsername } from '#contracts/grid/avatars/names.ts';
import { report, transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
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
  const text = asTypedPlainly(nameOrUuid);
  const [avatar] = await db
    .select()
    .from(avatars)
    .where(isUuid(text) ? eq(avatars.uuid, text) : eq(avatars.username, toUsername(text) ?? ''))
    .orderBy(desc(avatars.resolved_at))
    .limit(1);
  return avatar;
}

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    avatar: { type: 'resolved'; avatar: Avatar };
  }
}

/** Keeps what the relay resolved. */
export function rememberAvatar(desk: Desk, { uuid, name: legacyName }: Avatar): Promise<Avatar> {
  const name = toDisplayName(legacyName);
  const set = { name, username: toUsername(name) ?? name.toLowerCase(), resolved_at: desk.clock.now() };
  return transact(desk, async (tx) => {
    await tx.db
      .insert(avatars)
      .values({ uuid, ...set })
      .onConflictDoUpdate({ target: avatars.uuid, set });
    await report(tx, 'avatar', { type: 'resolved', avatar: { uuid, name } });
    return { uuid, name };
  });
}

/** The relay is asked again if the avatar comes back. */
export async function forgetAvatar({ db }: Tx, uuid: string): Promise<void> {
  await db.delete(avatars).where(eq(avatars.uuid, uuid));
}
