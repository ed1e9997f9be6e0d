import { z } from 'zod';
import { done, line } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const avatar = line('Avatar name', LIMITS.avatarName);

export const webSignInContracts = {
  'POST /brands/:brandId/web-sign-in/send-code': {
    scope: 'public',
    translated: true,
    summary: "Have the relay send an avatar a code for this brand's portal. It needs `web_sign_in_enabled`",
    body: z.object({ avatar }),
    response: done.extend({ avatar_name: z.string(), expiresIn: z.int() }),
  },
  'POST /brands/:brandId/web-sign-in/verify-code': {
    scope: 'public',
    translated: true,
    summary: "Trade that code for a customer's token",
    body: z.object({ avatar, code: line('Code', 20) }),
    response: z.object({ token: z.string() }),
  },
} satisfies Contracts;
