import { z } from 'zod';
import type { Contracts } from '#contracts/platform/route.ts';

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
} satisfies Contracts;
