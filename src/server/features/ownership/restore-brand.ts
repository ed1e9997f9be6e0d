import { RESTORE_DAYS } from '#contracts/billing.ts';
import type { Tx } from '#server/platform/desk.ts';
import { conflict } from '#server/platform/http/errors.ts';
import { recordAudit } from '../audit-log/record.ts';
import { announceBrandChange } from '../brands/announce.ts';
import { lockEvenIfDeleted, updateBrand } from '../brands/change-brand.ts';
import { brandNotFound, ownerOf } from '../brands/queries.ts';
import { notify } from '../notifications/notify.ts';
import { regainCover } from '../subscriptions/slots.ts';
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
  const owner = await ownerOf(tx, brandId);
  await regainCover(tx, await updateBrand(tx, brand, { deleted_at: null }), owner.id);
  await recordAudit(tx, { brand }, 'data.brand_restored', 'Restored the brand');
  await notify(tx, [owner.id], {
    message: `${brand.name} was restored.`,
    link: `/dashboard/brands/${brandId}`,
  });
  await announceBrandChange(tx, brandId);
}
