import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import { paymentHudActions } from '#server/billing/wallet/payment-hud-actions.ts';
import { terminalActions } from '#server/billing/wallet/terminal-actions.ts';
import { kioskActions } from '#server/brands/kiosks/kiosk-actions.ts';
import type { Actions } from '#server/grid/devices/action.ts';
import { relayActions } from '#server/grid/outbox/relay-actions.ts';

/** Everything that each kind of object may ask for. */
export const ACTIONS: Record<DeviceKind, Actions> = {
  relay: relayActions,
  kiosk: kioskActions,
  terminal: terminalActions,
  'payment-hud': paymentHudActions,
};
