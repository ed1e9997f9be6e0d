import { and, eq, isNull, lte } from 'drizzle-orm';
import { RESTORE_DAYS } from '#contracts/billing/subscriptions/terms.ts';
import { addDays } from '#server/billing/subscriptions/calendar.ts';
import { leaveSubscription } from '#server/billing/subscriptions/cover.ts';
import { tellPayers } from '#server/billing/subscriptions/notices.ts';
import { lockMoney } from '#server/billing/wallet/ledger.ts';
import { returnBrandBalance } from '#server/billing/wallet/transfer.ts';
import { auditEntries } from '#server/brands/audit-log/schema.ts';
import { dismissedBanners } from '#server/brands/banners/schema.ts';
import { lockEvenIfDeleted, updateBrand } from '#server/brands/brand/change-brand.ts';
import { ownerOf } from '#server/brands/brand/queries.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { invitations } from '#server/brands/invitations/schema.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { faqs } from '#server/content/faqs/schema.ts';
import { articles, categories } from '#server/content/knowledge-base/schema.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { notifications } from '#server/identity/notifications/schema.ts';
import { apiKeys } from '#server/integrations/api-keys/schema.ts';
import { downloads } from '#server/integrations/exports/schema.ts';
import { webhooks } from '#server/integrations/webhooks/schema.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { customers } from '#server/support/customers/schema.ts';
import { endCustomerSessions } from '#server/support/customers/sessions.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import { savedReplies } from '#server/support/saved-replies/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { ticketForms } from '#server/support/ticket-form/schema.ts';
import { ticketCounts, tickets } from '#server/support/tickets/schema.ts';
import { views } from '#server/support/views/schema.ts';
import { pendingTransfers } from '../brand-transfer/schema.ts';
import { arePurgesHeld } from './purge-hold.ts';

/** In an order that their references allow. What hangs from them goes with them. */
const CONTENT = [
  webhooks,
  apiKeys,
  downloads,
  notifications,
  ratings,
  tickets,
  ticketCounts,
  customers,
  brandTags,
  savedReplies,
  views,
  ticketForms,
  faqs,
  articles,
  categories,
  templates,
  invitations,
  devices,
  dismissedBanners,
  pendingTransfers,
];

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
  for (const table of CONTENT) await tx.db.delete(table).where(eq(table.brand_id, brandId));
  await tx.db.update(files).set({ discard_at: now }).where(eq(files.brand_id, brandId));
  await updateBrand(tx, brand, { ...BLANK_PROFILE, hud_secret: randomKey(), purged_at: now });
  await leaveSubscription(tx, brandId);
  await returnBrandBalance(tx, brand, await ownerOf(tx, brandId));
  // Last, because returning the balance makes an entry.
  await tx.db.delete(auditEntries).where(eq(auditEntries.brand_id, brandId));
  if (brand.deleted_at) return;
  await tellPayers(tx, brand, {
    news: 'this brand and its tickets were permanently deleted.',
    severity: 'critical',
  });
}

export function isPastRestoring({ deleted_at }: BrandRow, now: Date): boolean {
  return deleted_at !== null && addDays(deleted_at, RESTORE_DAYS) <= now;
}

export async function sweepDeletedBrands(desk: Desk): Promise<void> {
  const now = desk.clock.now();
  const due = await desk.db
    .select({ id: brands.id })
    .from(brands)
    .where(and(lte(brands.deleted_at, addDays(now, -RESTORE_DAYS)), isNull(brands.purged_at)));
  for (const { id } of due)
    await transact(desk, (tx) => purgeBrand(tx, id, (brand) => isPastRestoring(brand, now)));
}
