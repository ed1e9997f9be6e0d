import { restartPurgeWarnings } from '#server/billing/subscriptions/suspended.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { lockEvenIfDeleted, updateBrand } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, ownerOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { withdrawImsOf } from '#server/grid/outbox/withdraw.ts';
import { wordNews, type News } from '#server/identity/notifications/catalogue.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import { wakeCourier } from '#server/integrations/webhooks/courier.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';

export async function lockHostedBrand(tx: Tx, brandId: number): Promise<BrandRow> {
  const brand = await lockEvenIfDeleted(tx, brandId);
  if (!brand || brand.purged_at) throw brandNotFound();
  return brand;
}

async function publish(tx: Tx, brand: BrandRow, news: News): Promise<void> {
  const key = keyOf(brand);
  await noteWithdrawal(tx, 'suspension', { brand: key, reason: brand.suspension_reason }, { about: key });
  if (brand.deleted_at) return;
  const owner = await ownerOf(tx, brand.id);
  await notify(tx, [owner.id], { ...news, link: `/dashboard/brands/${brand.id}` });
  await queueIm(tx, { to: owner.avatar_uuid, text: wordNews(news) });
  await announceBrandChange(tx, brand.id, 'access');
}

/** The IMs that wait are taken back, as they may be the abuse. Suspending again changes the reason. */
export async function suspendBrand(tx: Tx, brandId: number, reason: string): Promise<BrandRow> {
  const before = await lockHostedBrand(tx, brandId);
  if (before.suspension_reason === reason) return before;
  const suspended_at = before.suspended_at ?? tx.clock.now();
  const brand = await updateBrand(tx, before, { suspended_at, suspension_reason: reason });
  await withdrawImsOf(tx, brand.id);
  await recordAudit(tx, { brand }, 'data.brand_suspended', { reason });
  await publish(tx, brand, { kind: 'brand.suspended', values: { brand: brand.name, reason } });
  return brand;
}

export async function liftSuspension(tx: Tx, brandId: number): Promise<BrandRow> {
  const before = await lockHostedBrand(tx, brandId);
  if (!before.suspended_at) throw conflict(`${before.name} is not suspended.`);
  const brand = await updateBrand(tx, before, { suspended_at: null, suspension_reason: null });
  await restartPurgeWarnings(tx, brand.id);
  await recordAudit(tx, { brand }, 'data.suspension_lifted');
  await publish(tx, brand, { kind: 'brand.suspension_lifted', values: { brand: brand.name } });
  wakeCourier(tx);
  return brand;
}
