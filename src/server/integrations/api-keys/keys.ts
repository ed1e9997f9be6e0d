import { and, asc, eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { apiKey } from '#contracts/integrations/api-keys/routes.ts';
import { API_KEY_PREFIX, apiKeyRole, MAX_API_KEYS } from '#contracts/integrations/api-keys/rules.ts';
import type { Role } from '#contracts/platform/roles.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { members } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { apiKeys, type ApiKeyRow } from './schema.ts';

type ApiKeyRecord = z.output<typeof apiKey>;

function keyRecord(row: ApiKeyRow, creatorName: string, creatorRole: Role): ApiKeyRecord {
  return {
    ...row,
    created_by_name: creatorName,
    role: apiKeyRole(creatorRole),
    last_used_at: row.last_seen_at,
  };
}

export async function apiKeysOf({ db }: Desk, brandId: number): Promise<ApiKeyRecord[]> {
  const rows = await db
    .select({ row: apiKeys, name: users.avatar_name, role: members.role })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.user_id))
    .innerJoin(members, and(eq(members.brand_id, apiKeys.brand_id), eq(members.user_id, apiKeys.user_id)))
    .where(eq(apiKeys.brand_id, brandId))
    .orderBy(asc(apiKeys.id));
  return rows.map(({ row, name, role }) => keyRecord(row, name, role));
}

/** Call it under the brand's lock. */
export async function createApiKey(
  tx: Tx,
  actor: ActingMember,
  name: string,
): Promise<{ api_key: ApiKeyRecord; key: string }> {
  const { brand, user, role } = actor;
  if ((await tx.db.$count(apiKeys, eq(apiKeys.brand_id, brand.id))) >= MAX_API_KEYS) {
    throw conflict(`A brand can have ${MAX_API_KEYS} API keys. Revoke one first.`, 'too_many_api_keys');
  }
  const key = API_KEY_PREFIX + randomKey();
  const values = { brand_id: brand.id, user_id: user.id, name, created_at: tx.clock.now() };
  const row = theRow(
    await tx.db
      .insert(apiKeys)
      .values({ ...values, hash: sha256(key), ends_with: key.slice(-4) })
      .returning(),
  );
  await recordAudit(tx, actor, 'integrations.api_key_created', { name });
  return { api_key: keyRecord(row, user.avatar_name, role), key };
}

/** Returns how many keys there were. */
export async function revokeApiKeys(
  tx: Tx,
  actor: ActingMember,
  which: { id: number } | { creatorId: number },
): Promise<number> {
  const chosen = 'id' in which ? eq(apiKeys.id, which.id) : eq(apiKeys.user_id, which.creatorId);
  const revoked = await tx.db
    .delete(apiKeys)
    .where(and(eq(apiKeys.brand_id, actor.brand.id), chosen))
    .returning();
  for (const { name, hash } of revoked) {
    await noteWithdrawal(tx, 'api-key', { hash });
    await recordAudit(tx, actor, 'integrations.api_key_revoked', { name });
  }
  return revoked.length;
}

/** The keys would go with the membership anyway, but unaudited. */
export async function revokeKeysOfLeaver(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type === 'member-leaving') await revokeApiKeys(tx, event.actor, { creatorId: event.member.id });
}

/** For a restore. */
export async function deleteApiKey({ db }: Tx, hash: string): Promise<void> {
  await db.delete(apiKeys).where(eq(apiKeys.hash, hash));
}
