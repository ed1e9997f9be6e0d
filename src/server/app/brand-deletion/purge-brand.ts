import { RESTORE_DAYS } from '#contracts/billing/terms.ts';
import { addDays } from '#server/billing/subscriptions/calendar.ts';
import { leaveSubscription } from '#server/billing/subscriptions/cover.ts';
import { lockMoney } from '#server/billing/wallet/ledger.ts';
import { returnBrandBalance } from '#server/billing/wallet/transfer.ts';
import { lockEvenIfDeleted, updateBrand } from '#server/brands/brand/change-brand.ts';
import { ownerOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { randomKey } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { beginLongJob } from '#server/platform/jobs/long-jobs.ts';
import { signOutCustomersOf } from '#server/support/customers/sessions.ts';
import { emptyBrand } from './empty-brand.ts';
import { arePurgesHeld } from './purge-hold.ts';

const BLANK_PROFILE = {
  description: '',
  slurl: null,
  kiosk_slurl: null,
  logo_key: null,
  custom_message: '',
  social_links: {},
};

/**
 * Closes a brand for good, and then deletes all that it holds. Its name, its team and its part of the ledger stay. `isDue` is asked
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
  await signOutCustomersOf(tx, brandId);

  await updateBrand(tx, brand, { ...BLANK_PROFILE, hud_secret: randomKey(), purged_at: now });
  await leaveSubscription(tx, brandId);
  await returnBrandBalance(tx, brand, await ownerOf(tx, brandId));
  await beginLongJob(tx, emptyBrand, { brandId });
}

export function isPastRestoring({ deleted_at }: BrandRow, now: Date): boolean {
  return deleted_at !== null && addDays(deleted_at, RESTORE_DAYS) <= now;
}
