import type { DeviceKind } from '#contracts/inworld.ts';
import type { Actions } from './action.ts';
import { kioskActions } from './kiosk.ts';
import { paymentHudActions } from './payment-hud.ts';
import { relayActions } from './relay.ts';
import { terminalActions } from './terminal.ts';

/** Everything that each kind of object may ask for. */
export const ACTIONS: Record<DeviceKind, Actions> = {
  relay: relayActions,
  kiosk: kioskActions,
  terminal: terminalActions,
  'payment-hud': paymentHudActions,
};
