import { randomUUID } from 'node:crypto';
import { offeredPlans } from '#server/billing/subscriptions/plans.ts';
import { purchase } from '#server/billing/subscriptions/purchase.ts';
import { setRenewal } from '#server/billing/subscriptions/renewal.ts';
import { confirmPlans } from '#server/billing/subscriptions/selling.ts';
import { creditPayment } from '#server/billing/wallet/top-up.ts';
import { transferFunds } from '#server/billing/wallet/transfer.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { daysAgo } from './past.ts';

/** Takes a brand that began its trial `age` days ago through Basic to Pro, by the operations that a real one would. */
export async function seedMoney(tx: Tx, brand: BrandRow, user: UserRow, age: number): Promise<void> {
  await confirmPlans(tx);
  const [basic, pro] = await offeredPlans(tx);
  const owner = { brand, user, role: 'owner' } as const;
  const onDay = (day: number): Tx => daysAgo(tx, age - day);
  const topUp = (day: number, amount_l: number): Promise<boolean> =>
    creditPayment(onDay(day), { id: randomUUID(), payer: user.avatar_uuid, amount_l });

  await topUp(9, 100);
  await transferFunds(onDay(9), user, { brand_id: brand.id, amount_l: 40, direction: 'to_brand' });
  await purchase(onDay(9), owner, { tier_id: basic?.id, payment_period: '1_month', balance_source: 'brand' });
  await purchase(onDay(38), owner, { tier_id: pro?.id, payment_period: '3_months', balance_source: 'brand' });
  await topUp(age - 6, 500);
  await purchase(onDay(age - 6), owner, { payment_period: '3_months', balance_source: 'personal' });
  await setRenewal(tx, owner, { auto_renewal_enabled: true });
}
