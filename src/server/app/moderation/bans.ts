import { eq, inArray } from 'drizzle-orm';
import { stopRenewalsOf } from '#server/billing/subscriptions/suspended.ts';
import { unpurgedBrandsOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { setBan } from '#server/identity/auth/bans.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { endSessionsOf } from '#server/identity/auth/sessions.ts';
import { ensureUser, findUser } from '#server/identity/auth/users.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict, notFound } from '#server/platform/refusal.ts';
import { noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { customers, customerSessions } from '#server/support/customers/schema.ts';
import { endCustomerSessions } from '#server/support/customers/sessions.ts';
import { suspendBrand } from './suspension.ts';

/** Signs the avatar out everywhere, stops its renewals, and suspends the brands that it owns. Returns those. */
export async function banAvatar(tx: Tx, { uuid, name }: Avatar, reason: string): Promise<BrandRow[]> {
  const user = await ensureUser(tx, { uuid, name });
  if (user.is_operator) throw conflict('An operator cannot be banned.');
  if (user.is_deputy) throw conflict('A deputy cannot be banned. The operator must remove them first.');
  await setBan(tx, user, reason);
  await endSessionsOf(tx, user.id);
  const asCustomer = tx.db
    .select({ id: customers.id })
    .from(customers)
    .where(eq(customers.avatar_uuid, uuid));
  await endCustomerSessions(tx, inArray(customerSessions.customer_id, asCustomer));
  await noteWithdrawal(tx, 'ban', { uuid, name, reason }, { about: uuid });
  const running = (await unpurgedBrandsOf(tx, user.id)).filter(({ suspended_at }) => !suspended_at);
  for (const { id } of running) await suspendBrand(tx, id, reason);
  await stopRenewalsOf(tx, user.id);
  return running;
}

/** Their brands stay suspended, each until it is lifted. */
export async function liftBan(tx: Tx, uuid: string): Promise<UserRow> {
  const user = await findUser(tx, uuid);
  if (!user?.banned_at) throw notFound('That avatar is not banned.');
  await setBan(tx, user, null);
  await noteWithdrawal(tx, 'ban', { uuid, name: user.avatar_name, reason: null }, { about: uuid });
  return user;
}
