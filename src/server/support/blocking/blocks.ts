import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { blockingContracts } from '#contracts/support/blocking/routes.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { changeCustomer, ERASED_NAME, forgetCustomer } from '../customers/change-customer.ts';
import { customers, type CustomerRow } from '../customers/schema.ts';
import type { Staff } from '../tickets/actors.ts';

function recordBlock(
  tx: Tx,
  staff: Staff,
  about: CustomerRow,
  action: 'data.customer_blocked' | 'data.customer_unblocked',
): Promise<void> {
  return recordAudit(tx, { ...staff, about }, action, { name: about.avatar_name, uuid: about.avatar_uuid });
}

export async function blockCustomer(
  tx: Tx,
  staff: Staff,
  customer: CustomerRow,
  reason?: string,
): Promise<void> {
  if (customer.blocked_at) {
    if (reason) await changeCustomer(tx, customer, { block_reason: reason });
    return;
  }
  await changeCustomer(tx, customer, {
    blocked_at: tx.clock.now(),
    blocked_by: staff.user.id,
    block_reason: reason,
  });
  await recordBlock(tx, staff, customer, 'data.customer_blocked');
}

export async function unblockCustomer(tx: Tx, staff: Staff, customer: CustomerRow): Promise<void> {
  if (!customer.blocked_at) return;
  await changeCustomer(tx, customer, { blocked_at: null, blocked_by: null, block_reason: '' });
  if (customer.avatar_name !== ERASED_NAME)
    return recordBlock(tx, staff, customer, 'data.customer_unblocked');
  // The block was all that an erasure had left.
  await recordAudit(tx, staff, 'data.customer_unblocked', {});
  await forgetCustomer(tx, customer);
}

export async function blocksPage(
  { db }: Desk,
  brandId: number,
  { page, limit }: { page: number; limit: number },
): Promise<z.output<(typeof blockingContracts)['GET /brands/:brandId/blocks']['response']>> {
  const blocked = and(eq(customers.brand_id, brandId), isNotNull(customers.blocked_at));
  const blocks = await db
    .select({
      customer_uuid: customers.avatar_uuid,
      customer_avatar_name: customers.avatar_name,
      reason: customers.block_reason,
      blocked_by_name: users.avatar_name,
      blocked_at: sql`${customers.blocked_at}`.mapWith(customers.blocked_at),
    })
    .from(customers)
    .leftJoin(users, eq(users.id, customers.blocked_by))
    .where(blocked)
    .orderBy(desc(customers.blocked_at), desc(customers.id))
    .limit(limit)
    .offset((page - 1) * limit);
  return { blocks, total: await db.$count(customers, blocked), page };
}
