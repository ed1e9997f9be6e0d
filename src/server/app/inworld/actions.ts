import { paymentHudActions } from '#server/billing/wallet/payment-hud-actions.ts';
import { terminalActions } from '#server/billing/wallet/terminal-actions.ts';
import { kioskActions } from '#server/brands/kiosks/kiosk-actions.ts';
import { lockBrandOfDevice } from '#server/brands/kiosks/pair-kiosk.ts';
import type { DeviceHandlers } from '#server/grid/devices/dispatch.ts';
import { relayActions } from '#server/grid/outbox/relay-actions.ts';
import { kioskTouchActions } from '#server/support/customers/kiosk-touch.ts';

export const DEVICE_HANDLERS: DeviceHandlers = {
  actions: {
    relay: relayActions,
    kiosk: { ...kioskActions, ...kioskTouchActions },
    terminal: terminalActions,
    'payment-hud': paymentHudActions,
  },
  lockFirst: lockBrandOfDevice,
};
