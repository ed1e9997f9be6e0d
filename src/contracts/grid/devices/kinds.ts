import { z } from 'zod';
import type { Contracts } from '#contracts/platform/route.ts';

export const DEVICE_KINDS = ['relay', 'kiosk', 'terminal', 'payment-hud'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

/** The customer HUD has a script too, but never pairs. */
export const OBJECT_KINDS = [...DEVICE_KINDS, 'customer-hud'] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];

const handout = z.object({ name: z.string(), script: z.string() });

const lines = z
  .string('Send the body as text/plain')
  .meta({ description: 'Lines of percent-encoded fields' });

export const inworldContracts = {
  'POST /inworld/pair': {
    scope: 'public',
    summary: "Trade a pairing code or a brand's HUD secret for a device key. Plain text both ways",
    body: lines,
  },
  'POST /inworld/hud-link': {
    scope: 'public',
    summary: "A customer HUD asks that the relay IM its wearer a brand's link. Plain text both ways",
    body: lines,
  },
  'POST /inworld/:action': {
    scope: 'device',
    summary: 'A request from an in-world object, signed in X-Rezdesk-Signed. Plain text both ways',
    body: lines,
  },
  'GET /brands/:brandId/kiosk-script': {
    scope: 'co-owner',
    summary: "The kiosk's script, ready to paste. It holds the HUD secret",
    response: handout,
  },
  'GET /brands/:brandId/customer-hud-script': {
    scope: 'co-owner',
    summary: "The customer HUD's script, ready to paste. It holds no secret",
    response: handout,
  },
} satisfies Contracts;
