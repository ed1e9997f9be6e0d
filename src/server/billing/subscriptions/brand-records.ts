import { z } from 'zod';
import { billedBrand } from '#contracts/billing/subscriptions/brand-routes.ts';
import { BRAND_STATUS } from '#contracts/billing/terms.ts';
import { membershipsOf, type Membership } from '#server/brands/brand/queries.ts';
import { brandRecord } from '#server/brands/brand/records.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { balanceOf, brandWallet } from '../wallet/ledger.ts';
import { standingOf } from './queries.ts';

/** A brand with how its subscription stands, and for its owner its balance. */
export async function billedBrandRecord(
  desk: Desk,
  membership: Membership,
): Promise<z.output<typeof billedBrand>> {
  const { brand, role } = membership;
  const { status, stage, current, endsAt } = await standingOf(desk, brand);
  return {
    ...brandRecord(membership),
    status: BRAND_STATUS[stage],
    subscription_status: status,
    trial_status: stage,
    is_vip: current?.plan?.is_vip ?? false,
    paid_until: current?.plan ? endsAt : null,
    auto_renewal_enabled: current?.subscription.auto_renews ?? false,
    balance_l:
      desk.config.billing && role === 'owner' ? await balanceOf(desk, brandWallet(brand.id)) : undefined,
  };
}

export async function brandRecordsOf(desk: Desk, userId: number): Promise<z.output<typeof billedBrand>[]> {
  return Promise.all(
    (await membershipsOf(desk, userId)).map((membership) => billedBrandRecord(desk, membership)),
  );
}
