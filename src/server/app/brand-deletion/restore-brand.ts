import { RESTORE_DAYS } from '#contracts/billing/terms.ts';
import { regainCover } from '#server/billing/subscriptions/slots.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { lockEvenIfDeleted, updateBrand } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, ownerOf } from '#server/brands/brand/queries.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { isPastRestoring } from './purge-brand.ts';

/** The operator brings back a brand that its owner deleted. Its balance stays with the owner, where it went. */
export async function restoreBrand(tx: Tx, brandId: number): Promise<void> {
  const brand = await lockEvenIfDeleted(tx, brandId);
  if (!brand) throw brandNotFound();
  if (brand.purged_at || isPastRestoring(brand, tx.clock.now())) {
    throw conflict(
      `${brand.name} is gone for good. A brand can be restored for ${RESTORE_DAYS} days.`,
      'brand_purged',
    );
  }
  if (!brand.deleted_at) throw conflict(`${brand.name} is not deleted.`);
  await noteWithdrawal(tx, 'brand', { brand: keyOf(brand), isDeleted: false }, { about: keyOf(brand) });
  const owner = await ownerOf(tx, brandId);
  await regainCover(tx, await updateBrand(tx, brand, { deleted_at: null }), owner.id);
  await recordAudit(tx, { brand }, 'data.brand_restored');
  await notify(tx, [owner.id], {
    kind: 'brand.restored',
    values: { brand: brand.name },
    link: `/dashboard/brands/${brandId}`,
  });
  await announceBrandChange(tx, brandId, 'access');
}
