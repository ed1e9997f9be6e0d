import { recordAudit } from '#server/brands/audit-log/record.ts';
import { lockBrand } from '#server/brands/brand/change-brand.ts';
import { brandNotFound } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { lockMoney } from '../wallet/ledger.ts';
import { addDays, latest } from './calendar.ts';
import { saveCover } from './cover.ts';
import { tellEachPayerOnce, tellPayers } from './notices.ts';
import { billedStanding, updateSubscription } from './queries.ts';

/** Lengthens a brand's plan or trial, from today if that has ended. A brand with neither gets them as grace. */
export async function grantDays(
  tx: Tx,
  operator: UserRow,
  brandId: number,
  gift: { days: number; reason: string },
): Promise<BrandRow> {
  const brand = await lockBrand(tx, brandId);
  if (brand.purged_at) throw brandNotFound();
  await lockMoney(tx);
  const { current, endsAt, graceUntil } = await billedStanding(tx, brandId);
  if (current?.plan?.is_vip) throw conflict('VIP has no end, so there are no days to add.', 'vip');
  const now = tx.clock.now();
  const until = addDays(latest(now, endsAt ?? graceUntil ?? now), gift.days);
  const notice = { kind: 'billing.days_granted', values: { ...gift, until: until.toISOString() } } as const;
  if (current) {
    await tellEachPayerOnce(
      tx,
      await updateSubscription(tx, current.subscription, { ends_at: until }),
      notice,
    );
  } else {
    await saveCover(tx, brandId, { grace_until: until });
    await tellPayers(tx, brand, notice);
  }
  await recordAudit(tx, { brand, user: operator }, 'money.days_granted', gift);
  return brand;
}
