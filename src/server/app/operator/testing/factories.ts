import { eq } from 'drizzle-orm';
import { PLANS_CONFIRMED } from '#server/billing/subscriptions/selling.ts';
import { purchases } from '#server/billing/subscriptions/schema.ts';
import { deleteSettings } from '#server/platform/database/settings.ts';
import type { TestDesk } from '#server/testing/desk.ts';

/** As a new live desk is. A test desk starts with its plans confirmed. */
export const unconfirmPlans = (t: TestDesk) => deleteSettings(t.db, [PLANS_CONFIRMED]);

/** The address that reverses each purchase at a brand, oldest first. */
export async function reversalPaths(t: TestDesk, brand: { id: number }) {
  const rows = await t.db
    .select()
    .from(purchases)
    .where(eq(purchases.brand_id, brand.id))
    .orderBy(purchases.id);
  return rows.flatMap(({ entry_id }) => (entry_id ? [`/operator/payments/${entry_id}/reversal`] : []));
}
