import { z } from 'zod';
import { done } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const handout = z.object({ name: z.string(), script: z.string() });

export const kioskContracts = {
  'GET /brands/:brandId/kiosk-script': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['kiosks'],
    summary: "The kiosk's script, ready to paste. It holds the HUD secret",
    response: handout,
  },
  'GET /brands/:brandId/customer-hud-script': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['kiosks'],
    summary: "The customer HUD's script, ready to paste. It holds no secret",
    response: handout,
  },
  'DELETE /brands/:brandId/kiosks/:kioskId': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary:
      "Revoke a kiosk's key, and replace the HUD secret if its script holds that. Other kiosks work on",
    response: done,
  },
} satisfies Contracts;
