import { eq } from 'drizzle-orm';
import { RESTORE_DAYS } from '#contracts/billing/terms.ts';
import { addDays } from '#server/billing/subscriptions/calendar.ts';
import { leaveSubscription } from '#server/billing/subscriptions/cover.ts';
import { tellPayers } from '#server/billing/subscriptions/notices.ts';
import { lockMoney } from '#server/billing/wallet/ledger.ts';
import { returnBrandBalance } from '#server/billing/wallet/transfer.ts';
import { deleteAuditLog } from '#server/brands/audit-log/record.ts';
import { lockEvenIfDeleted, updateBrand } from '#server/brands/brand/change-brand.ts';
import { ownerOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { randomKey } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { discardFilesOf } from '#server/platform/files/store.ts';
import { endCustomerSessions } from '#server/support/customers/sessions.ts';
import { arePurgesHeld } from './purge-hold.ts';
import { PURGED_TABLES } from './purged-tables.ts';

const BLANK_PROFILE = {
  description: '',
  slurl: null,
  kiosk_slurl: null,
  logo_key: null,
  custom_message: '',
  social_links: {},
};

/**
 * Deletes all that a brand holds, or nothing. Its name, its team and its part of the ledger stay. `isDue` is asked
 * under the locks, so a payment or a restore at the last moment wins. It does nothing while purges are held.
 */
export async function purgeBrand(
  tx: Tx,
  brandId: number,
  isDue: (brand: BrandRow) => boolean | Promise<boolean>,
): Promise<void> {
  if (await arePurgesHeld(tx)) return;
  const brand = await lockEvenIfDeleted(tx, brandId);
  await lockMoney(tx);
  if (!brand || brand.purged_at || !(await isDue(brand))) return;
  const now = tx.clock.now();
  await endCustomerSessions(tx, brandId);
  for (const table of PURGED_TABLES) await tx.db.delete(table).where(eq(table.brand_id, brandId));
  await discardFilesOf(tx, brandId);
  await updateBrand(tx, brand, { ...BLANK_PROFILE, hud_secret: randomKey(), purged_at: now });
  await leaveSubscription(tx, brandId);
  await returnBrandBalance(tx, brand, await ownerOf(tx, brandId));
  // Last, because returning the balance makes an entry.
  await deleteAuditLog(tx, brandId);
  if (brand.deleted_at) return;
  await tellPayers(tx, brand, {
    kind: 'billing.purged',
    values: {},
    severity: 'critical',
  });
}

export function isPastRestoring({ deleted_at }: BrandRow, now: Date): boolean {
  return deleted_at !== null && addDays(deleted_at, RESTORE_DAYS) <= now;
}
