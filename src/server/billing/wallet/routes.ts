import { brandsOwnedBy } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { handOutScript } from '#server/grid/devices/scripts.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { requireBilling } from './billing-switch.ts';
import { historyOf } from './history.ts';
import { avatarWallet, balanceOf, brandWallet } from './ledger.ts';
import { findTerminal, pinOf } from './terminals.ts';
import { transferFunds } from './transfer.ts';

async function withBalance(desk: Desk, brand: BrandRow): Promise<BrandRow & { balance_l: number }> {
  return { ...brand, balance_l: await balanceOf(desk, brandWallet(brand.id)) };
}

export function walletRoutes(route: Router): void {
  route('GET /wallet/balance', async ({ desk, caller: { user } }) => {
    requireBilling(desk);
    const personal_balance_l = await balanceOf(desk, avatarWallet(user.avatar_uuid));
    const owned = await brandsOwnedBy(desk, user.id);
    const brands = await Promise.all(owned.map((brand) => withBalance(desk, brand)));
    return { personal_balance_l, brands };
  });

  route('GET /wallet/current-pin', async ({ desk, caller }) => {
    requireBilling(desk);
    return { pin: pinOf(desk, caller.user.avatar_uuid), terminal: await findTerminal(desk) };
  });

  route('GET /wallet/transaction-history', async ({ desk, caller: { user }, query }) => {
    requireBilling(desk);
    const owned = (await brandsOwnedBy(desk, user.id)).map(({ id }) => brandWallet(id));
    const { transactions, total } = await historyOf(desk, avatarWallet(user.avatar_uuid), owned, query);
    const { limit, offset } = query;
    return { transactions, pagination: { total, limit, offset, hasMore: offset + limit < total } };
  });

  route('POST /wallet/transfer', async ({ desk, caller: { user }, body, idempotency }) => {
    requireBilling(desk);
    await once(desk, idempotency, (tx) => transferFunds(tx, user, body));
    return {
      success: true,
      message: 'Transfer completed successfully!',
      personal_balance_l: await balanceOf(desk, avatarWallet(user.avatar_uuid)),
      brand_balance_l: await balanceOf(desk, brandWallet(body.brand_id)),
    };
  });

  route('POST /wallet/hud-script', async ({ desk, caller }) => {
    requireBilling(desk);
    const code = await createPairingCode(desk, 'payment-hud', caller.user.avatar_uuid);
    return { ...(await handOutScript(desk, { kind: 'payment-hud', code })), code };
  });
}
