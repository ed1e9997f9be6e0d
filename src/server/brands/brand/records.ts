import type { z } from 'zod';
import { BRAND_STATUS } from '#contracts/billing/subscriptions/terms.ts';
import type { billedBrand, brand as brandSchema } from '#contracts/brands/brand/routes.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { balanceOf, brandWallet } from '#server/billing/wallet/ledger.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { publicFileUrl } from '#server/platform/files/links.ts';
import { brandAbilities } from './policy.ts';
import { membershipsOf, type Membership } from './queries.ts';
import type { BrandRow } from './schema.ts';

export function logoUrl({ logo_key }: BrandRow): string | null {
  return logo_key && publicFileUrl(logo_key);
}

/** A brand as one of its members sees it. */
export function brandRecord({ brand, role }: Membership): z.output<typeof brandSchema> {
  const { custom_message, social_links } = brand;
  return {
    ...brand,
    customizations: { custom_message, social_links },
    logo_url: logoUrl(brand),
    role,
    can: brandAbilities(role),
  };
}

/** The same, with how its subscription stands, and for its owner its balance. */
export async function billedBrandRecord(
  desk: Desk,
  membership: Membership,
): Promise<z.output<typeof billedBrand>> {
  const { brand, role } = membership;
  const { status, stage, held, endsAt } = await standingOf(desk, brand);
  return {
    ...brandRecord(membership),
    status: BRAND_STATUS[stage],
    subscription_status: status,
    trial_status: stage,
    is_vip: held?.plan?.is_vip ?? false,
    paid_until: held?.plan ? endsAt : null,
    auto_renewal_enabled: held?.subscription.auto_renews ?? false,
    balance_l:
      desk.config.billing && role === 'owner' ? await balanceOf(desk, brandWallet(brand.id)) : undefined,
  };
}

export async function brandRecordsOf(desk: Desk, userId: number): Promise<z.output<typeof billedBrand>[]> {
  return Promise.all(
    (await membershipsOf(desk, userId)).map((membership) => billedBrandRecord(desk, membership)),
  );
}
