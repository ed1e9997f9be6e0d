import { and, eq, inArray, sql } from 'drizzle-orm';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { auditEntries } from '#server/brands/audit-log/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { Staff } from '../tickets/actors.ts';
import { changeCustomer } from './change-customer.ts';
import type { CustomerRow } from './schema.ts';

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
export async function anonymiseBlocks({ db }: Tx, customer: CustomerRow): Promise<void> {
  const { brand_id, action, changes } = auditEntries;
  const verb = sql`case ${action} when ${BLOCKED} then 'Blocked' else 'Unblocked' end`;
  await db
    .update(auditEntries)
    .set({ summary: sql`${verb} || ' a customer who was later erased'`, changes: [] })
    .where(
      and(
        eq(brand_id, customer.brand_id),
        inArray(action, [BLOCKED, UNBLOCKED]),
        sql`${customer.avatar_uuid} in (${changes} -> 0 ->> 'from', ${changes} -> 0 ->> 'to')`,
      ),
    );
}
