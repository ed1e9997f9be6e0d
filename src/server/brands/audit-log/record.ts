import { eq } from 'drizzle-orm';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { AuditAction, AuditValues } from './catalogue.ts';
import { auditEntries } from './schema.ts';

/** A route's caller is one. Without a user, the desk acted by itself. */
export interface AuditActor {
  brand: { id: number };
  user?: { id: number; avatar_name: string };
  apiKey?: { name: string };
}

/** Call it in the transaction of the change. An entry that names a customer says which, with `about`. */
export async function recordAudit<Action extends AuditAction>(
  { db, clock }: Desk,
  { brand, user, apiKey, about }: AuditActor & { about?: { id: number } },
  action: Action,
  ...[values]: AuditValues<Action>
): Promise<void> {
  await db.insert(auditEntries).values({
    brand_id: brand.id,
    action,
    actor_id: user?.id,
    actor_name: user?.avatar_name,
    api_key_name: apiKey?.name,
    customer_id: about?.id,
    values: values ?? {},
    created_at: clock.now(),
  });
}

/** For an erasure. Who did what, and when, stays. */
export async function anonymiseAudit({ db }: Tx, customer: { id: number }): Promise<void> {
  await db
    .update(auditEntries)
    .set({ customer_id: null, values: {} })
    .where(eq(auditEntries.customer_id, customer.id));
}
