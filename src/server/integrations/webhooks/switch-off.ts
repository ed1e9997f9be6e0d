import { and, eq, type SQL } from 'drizzle-orm';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { managesTickets } from '#server/brands/brand/policy.ts';
import { administratorsOf } from '#server/brands/team/notices.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { deliveries, webhooks } from './schema.ts';

export async function giveUp({ db }: Desk, which: SQL, problem: string): Promise<void> {
  await db
    .update(deliveries)
    .set({ state: 'failed', problem })
    .where(and(which, eq(deliveries.state, 'pending')));
}

export function dropQueueOf(tx: Tx, webhookId: number): Promise<void> {
  return giveUp(tx, eq(deliveries.webhook_id, webhookId), 'The webhook was switched off first.');
}

/** The desk switches webhooks off by itself, and tells those who can switch them on again. */
export async function switchOff(tx: Tx, which: SQL | undefined, off_reason: string): Promise<void> {
  const stopped = await tx.db
    .update(webhooks)
    .set({ enabled: false, off_reason })
    .where(and(which, eq(webhooks.enabled, true)))
    .returning();
  for (const { id, brand_id, name } of stopped) {
    const values = { name, reason: off_reason };
    await dropQueueOf(tx, id);
    await recordAudit(tx, { brand: { id: brand_id } }, 'integrations.webhook_switched_off', values);
    await notify(tx, await administratorsOf(tx, brand_id), {
      kind: 'webhook.switched_off',
      values,
      link: `/dashboard/brands/${brand_id}/integrations`,
      brand_id,
      severity: 'warning',
    });
  }
}

/** Someone who may no longer read every ticket must not go on receiving them at an address that they chose. */
export async function switchOffOnLostAccess(tx: Tx, event: BrandEvent): Promise<void> {
  const hasLostAccess =
    event.type === 'member-left' || (event.type === 'role-changed' && !managesTickets(event.role));
  if (!hasLostAccess) return;
  const { brand, member } = event;
  const theirs = and(eq(webhooks.brand_id, brand.id), eq(webhooks.addressed_by, member.id));
  await switchOff(tx, theirs, `${member.avatar_name} chose its address, and can no longer see every ticket.`);
}
