import { paymentHudActions } from '#server/billing/wallet/payment-hud-actions.ts';
import { terminalActions } from '#server/billing/wallet/terminal-actions.ts';
import { kioskActions } from '#server/brands/kiosks/kiosk-actions.ts';
import { lockBrandOfDevice } from '#server/brands/kiosks/pair-kiosk.ts';
import { deliveryBoxActions } from '#server/commerce/redelivery/box-actions.ts';
import { refundBoxActions } from '#server/commerce/refunds/box-actions.ts';
import type { DeviceHandlers } from '#server/grid/devices/dispatch.ts';
import { answerPoll } from '#server/grid/outbox/relay-actions.ts';
import { releaseRestoredDesk } from '#server/platform/withdrawals/restore-hold.ts';
import { kioskTouchActions } from '#server/support/customers/kiosk-touch.ts';
import { storeAvatarActions } from '#server/support/store-avatar/actions.ts';

export const DEVICE_HANDLERS: DeviceHandlers = {
  actions: {
    relay: {
      async poll(tx, call) {
        // Its key and the desk's address show that this is the real desk, and no trial of a restore.
        await releaseRestoredDesk(tx);
        return answerPoll(tx, call);
      },
    },
    kiosk: { ...kioskActions, ...kioskTouchActions },
    terminal: terminalActions,
    'payment-hud': paymentHudActions,
    'delivery-box': deliveryBoxActions,
    'refund-box': refundBoxActions,
    store_avatar: storeAvatarActions,
  },
  lockFirst: lockBrandOfDevice,
};
