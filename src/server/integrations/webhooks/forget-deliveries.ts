import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { deliveries, webhooks } from './schema.ts';

/** For an erasure. What was sent about a customer's own tickets goes with those. */
export async function forgetDeliveriesAbout(
  { db }: Tx,
  { brand_id, avatar_uuid, avatar_name }: CustomerRow,
): Promise<void> {
  const theirs = db.select({ id: webhooks.id }).from(webhooks).where(eq(webhooks.brand_id, brand_id));
  const names = (text: string): SQL => sql`strpos(lower(${deliveries.payload}::text), lower(${text})) > 0`;
  const byNameAlone = JSON.stringify({ uuid: null, name: avatar_name });
  await db
    .delete(deliveries)
    .where(and(inArray(deliveries.webhook_id, theirs), or(names(avatar_uuid), names(byNameAlone))));
}
