import type { Actions } from '#server/grid/devices/action.ts';
import { requireBilling } from './billing-switch.ts';
import { avatarWallet, balanceOf } from './ledger.ts';
import { findTerminal, pinOf } from './terminals.ts';

export const paymentHudActions: Actions = {
  /** The wearer is the avatar that the HUD's pairing code was made for. */
  async report(tx, { device: { owner_uuid } }) {
    requireBilling(tx);
    const balance = await balanceOf(tx, avatarWallet(owner_uuid));
    return [['wallet', balance, pinOf(tx, owner_uuid), (await findTerminal(tx))?.slurl ?? '']];
  },
};
