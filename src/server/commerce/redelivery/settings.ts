import { eq } from 'drizzle-orm';
import { isRunning } from '#contracts/billing/terms.ts';
import type { CommerceSettings } from '#contracts/commerce/redelivery/records.ts';
import type { SettingsChanges } from '#contracts/commerce/redelivery/routes.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { requireNoClash } from '#server/platform/edits.ts';
import { boxesOf } from '../boxes/queries.ts';
import { redeliverySettings } from './schema.ts';

export async function redeliverySettingsOf({ db }: Desk, brandId: number): Promise<CommerceSettings> {
  const [row] = await db.select().from(redeliverySettings).where(eq(redeliverySettings.brand_id, brandId));
  return {
    self_service_enabled: row?.self_service_enabled ?? false,
    redelivery_url: row?.redelivery_url ?? '',
  };
}

/** Whether it is switched on, and has a box or a link to offer. */
export async function offersSelfService(desk: Desk, brand: BrandRow): Promise<boolean> {
  const { self_service_enabled, redelivery_url } = await redeliverySettingsOf(desk, brand.id);
  if (!self_service_enabled || !isRunning((await standingOf(desk, brand)).stage)) return false;
  return redelivery_url !== '' || (await boxesOf(desk, brand.id, 'delivery-box')).length > 0;
}

const onOrOff = (isOn: boolean): string => (isOn ? 'On' : 'Off');

/** Call it under the brand's lock. */
export async function changeRedeliverySettings(
  tx: Tx,
  actor: ActingMember,
  edit: SettingsChanges,
): Promise<CommerceSettings> {
  const before = await redeliverySettingsOf(tx, actor.brand.id);
  requireNoClash(before, edit);
  const { self_service_enabled = before.self_service_enabled, redelivery_url = before.redelivery_url } = edit;
  const set = { self_service_enabled, redelivery_url };
  const changes = [
    { field: 'Self-service', from: onOrOff(before.self_service_enabled), to: onOrOff(self_service_enabled) },
    { field: 'Redelivery link', from: before.redelivery_url || null, to: redelivery_url || null },
  ].filter(({ from, to }) => from !== to);
  if (changes.length === 0) return set;
  await tx.db
    .insert(redeliverySettings)
    .values({ brand_id: actor.brand.id, ...set })
    .onConflictDoUpdate({ target: redeliverySettings.brand_id, set });
  await recordAudit(tx, actor, 'store.redelivery_changed', { changes });
  return set;
}
