import { and, desc, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { blockingContracts } from '#contracts/support/blocking/routes.ts';
import { recordAudit, rewordAudit } from '#server/brands/audit-log/record.ts';
import { auditEntries } from '#server/brands/audit-log/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { changeCustomer } from '../customers/change-customer.ts';
import { customers, type CustomerRow } from '../customers/schema.ts';
import type { Staff } from '../tickets/actors.ts';

const BLOCKED = 'data.customer_blocked';
const UNBLOCKED = 'data.customer_unblocked';

export async function blockCustomer(
  tx: Tx,
  staff: Staff,
  customer: CustomerRow,
  reason?: string,
): Promise<void> {
  await changeCustomer(tx, customer, {
    blocked_at: tx.clock.now(),
    blocked_by: staff.user.id,
    block_reason: reason,
  });
  await recordAudit(tx, staff, BLOCKED, `Blocked ${customer.avatar_name}`, [
    { field: 'Blocked avatar', from: null, to: customer.avatar_uuid },
  ]);
}

export async function unblockCustomer(tx: Tx, staff: Staff, customer: CustomerRow): Promise<void> {
  if (!customer.blocked_at) return;
  await changeCustomer(tx, customer, { blocked_at: null, blocked_by: null, block_reason: '' });
  await recordAudit(tx, staff, UNBLOCKED, `Unblocked ${customer.avatar_name}`, [
    { field: 'Blocked avatar', from: customer.avatar_uuid, to: null },
  ]);
}

/** Takes a customer's name and UUID out of the audit log. Who blocked someone, and when, stays. */
export async function anonymiseBlocks(tx: Tx, customer: CustomerRow): Promise<void> {
  const { action, changes } = auditEntries;
  const verb = sql`case ${action} when ${BLOCKED} then 'Blocked' else 'Unblocked' end`;
  const aboutThem = sql`${inArray(action, [BLOCKED, UNBLOCKED])} and ${customer.avatar_uuid} in (${changes} -> 0 ->> 'from', ${changes} -> 0 ->> 'to')`;
  await rewordAudit(tx, customer.brand_id, aboutThem, sql`${verb} || ' a customer who was later erased'`);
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
