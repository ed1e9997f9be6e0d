import { and, eq, type SQL } from 'drizzle-orm';
import type { AuditAction, AuditChange } from '#contracts/brands/audit-log/actions.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { auditEntries } from './schema.ts';

/** A route's caller is one. Without a user, the desk acted by itself. */
export interface AuditActor {
  brand: { id: number };
  user?: { id: number; avatar_name: string };
  apiKey?: { name: string };
}

/** Call it in the transaction of the change. `summary` follows the actor's name: "Removed Ada from the team". */
export async function recordAudit(
  { db, clock }: Desk,
  { brand, user, apiKey }: AuditActor,
  action: AuditAction,
  summary: string,
  changes: AuditChange[] = [],
): Promise<void> {
  await db.insert(auditEntries).values({
    brand_id: brand.id,
    action,
    actor_id: user?.id,
    actor_name: user?.avatar_name,
    api_key_name: apiKey?.name,
    summary,
    changes,
    created_at: clock.now(),
  });
}

/** Replaces what some entries say, when the person whom they name is erased. */
export async function rewordAudit({ db }: Tx, brandId: number, which: SQL, summary: SQL): Promise<void> {
  await db
    .update(auditEntries)
    .set({ summary, changes: [] })
    .where(and(eq(auditEntries.brand_id, brandId), which));
}

export async function deleteAuditLog({ db }: Tx, brandId: number): Promise<void> {
  await db.delete(auditEntries).where(eq(auditEntries.brand_id, brandId));
}
