import { isUuid } from '#contracts/grid/avatars/names.ts';
import type { Adjustment } from '#server/billing/wallet/adjust-balance.ts';
import { avatarWallet, balanceOf, brandWallet } from '#server/billing/wallet/ledger.ts';
import type { Wallet } from '#server/billing/wallet/schema.ts';
import { brandById } from '#server/brands/brand/queries.ts';
import { requireAvatar } from '#server/grid/avatars/look-up.ts';
import { knownAvatar } from '#server/grid/avatars/queries.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

interface Holder {
  name: string;
  wallet: Wallet;
  holder: Adjustment['holder'];
}

/** Whose wallet the operator means. It may wait for the relay. */
export async function findHolder(desk: Desk, text: string): Promise<Holder> {
  if (/^#\d{1,9}$/.test(text)) {
    const { id, name } = await brandById(desk, Number(text.slice(1)));
    return { name: `${name} (#${id})`, wallet: brandWallet(id), holder: { brandId: id } };
  }
  // Someone can pay the terminal without ever having been looked up.
  const uuid = text.toLowerCase();
  const hasPaid = isUuid(uuid) && (await balanceOf(desk, avatarWallet(uuid))) > 0;
  const avatar = hasPaid
    ? ((await knownAvatar(desk, uuid)) ?? { uuid, name: uuid })
    : await requireAvatar(desk, text, 'holder');
  return { name: avatar.name, wallet: avatarWallet(avatar.uuid), holder: { avatarUuid: avatar.uuid } };
}
