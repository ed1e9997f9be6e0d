import { eq } from 'drizzle-orm';
import { API_KEY_PREFIX, apiKeyRole } from '#contracts/integrations/api-keys/rules.ts';
import type { Access } from '#contracts/platform/route.ts';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { brandNotFound, findMembership, type Membership } from '#server/brands/brand/queries.ts';
import { requireNotBanned } from '#server/identity/auth/bans.ts';
import { users, type UserRow } from '#server/identity/auth/schema.ts';
import { sha256 } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { forbidden, unauthorized } from '#server/platform/refusal.ts';
import { apiKeys } from './schema.ts';

const LAST_SEEN_PRECISION = 5 * MINUTE;

export interface KeyHolder extends Membership {
  user: UserRow;
  principal: string;
  apiKey: { id: number; name: string };
}

export function isApiKey(token: string | undefined): token is string {
  return token?.startsWith(API_KEY_PREFIX) ?? false;
}

/** The key's creator, in the key's brand only, and with no more than a manager's role. */
export async function admitApiKey(
  desk: Desk,
  token: string,
  call: { brandId: () => number; access: Access },
): Promise<KeyHolder> {
  const [found] = await desk.db
    .select({ key: apiKeys, user: users })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.user_id))
    .where(eq(apiKeys.hash, sha256(token)));
  if (!found) throw unauthorized('This API key is not valid. It may have been revoked.');
  const { key, user } = found;
  requireNotBanned(user);
  const membership = key.brand_id === call.brandId() && (await findMembership(desk, key.brand_id, user.id));
  if (!membership) throw brandNotFound();
  if (!call.access.apiKey) {
    throw forbidden('An API key cannot be used for money, secrets, settings or changes to the team.');
  }
  const now = desk.clock.now();
  if (!key.last_seen_at || later(key.last_seen_at, LAST_SEEN_PRECISION) < now) {
    await desk.db.update(apiKeys).set({ last_seen_at: now }).where(eq(apiKeys.id, key.id));
  }
  return {
    user,
    brand: membership.brand,
    role: apiKeyRole(membership.role),
    principal: `api-key:${key.id}`,
    apiKey: { id: key.id, name: key.name },
  };
}
