import { CODE_SENT } from '#server/identity/auth/codes.ts';
import type { Router } from '#server/platform/http/router.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { redeemPortalCode, sendPortalCode } from './portal-codes.ts';

export function webSignInRoutes(route: Router): void {
  route('POST /brands/:brandId/web-sign-in/send-code', async ({ desk, params, body, request }) => {
    const { name } = await sendPortalCode(
      desk,
      params.brandId,
      body.avatar,
      browserLanguage(request) ?? 'en',
    );
    return { ...CODE_SENT, avatar_name: name };
  });

  route('POST /brands/:brandId/web-sign-in/verify-code', async ({ desk, params, body, request }) => ({
    token: await redeemPortalCode(desk, params.brandId, body.avatar, body.code, browserLanguage(request)),
  }));
}
