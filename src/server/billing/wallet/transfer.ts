import type { z } from 'zod';
import type { transferRequest } from '#contracts/billing/wallet/routes.ts';
import { atLeast } from '#contracts/platform/roles.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { lockBrand } from '#server/brands/brand/change-brand.ts';
import { brandNotFound, findMembership } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { forbidden } from '#server/platform/refusal.ts';
import { avatarWallet, balanceOf, brandWallet, lockMoney, post } from './ledger.ts';

/** Under the brand's lock, so that no L$ arrive in a brand, or leave it, as it changes hands. */
export async function transferFunds(
  tx: Tx,
  user: UserRow,
  { brand_id, amount_l, direction }: z.output<typeof transferRequest>,
): Promise<void> {
  await lockBrand(tx, brand_id);
  const membership = await findMembership(tx, brand_id, user.id);
  if (!membership || membership.brand.purged_at) throw brandNotFound();
  const { brand, role } = membership;
  const [personal, ofBrand] = [avatarWallet(user.avatar_uuid), brandWallet(brand.id)];
  const entry = { amount_l, brand_name: brand.name, actor_id: user.id };
  if (direction === 'to_brand') {
    if (!atLeast(role, 'co-owner')) throw forbidden('Only the owner or a co-owner can pay into a brand.');
    const description = `Transfer to ${brand.name}`;
    await post(tx, { ...entry, kind: 'personal_to_brand', from: personal, to: ofBrand, description });
    await recordAudit(tx, { brand, user }, 'money.paid_in', { amount_l });
  } else {
    if (role !== 'owner') throw forbidden("Only the owner can withdraw a brand's L$.");
    const description = `Transfer from ${brand.name}`;
    await post(tx, { ...entry, kind: 'brand_to_personal', from: ofBrand, to: personal, description });
    await recordAudit(tx, { brand, user }, 'money.withdrawn', { amount_l });
  }
}

/** Empties a brand that its owner is parting with into their own balance. Call it under the brand's lock. */
export async function returnBrandBalance(tx: Tx, brand: BrandRow, owner: UserRow): Promise<void> {
  await lockMoney(tx);
  const amount_l = await balanceOf(tx, brandWallet(brand.id));
  if (amount_l === 0) return;
  await post(tx, {
    kind: 'brand_to_personal',
    from: brandWallet(brand.id),
    to: avatarWallet(owner.avatar_uuid),
    amount_l,
    brand_name: brand.name,
    description: `Balance returned from ${brand.name}`,
  });
  await recordAudit(tx, { brand }, 'money.balance_returned', { amount_l, name: owner.avatar_name });
  await notify(tx, [owner.id], {
    kind: 'wallet.balance_returned',
    values: { brand: brand.name, amount_l },
  });
}
