import { firstSpoken } from '#contracts/platform/languages.ts';
import type { Router } from '#server/platform/http/router.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { redeemCustomerLink } from './links.ts';
import { endCustomerSession } from './sessions.ts';

export function customerRoutes(route: Router): void {
  route('GET /customer-token-by-code', ({ desk, query, request }) =>
    redeemCustomerLink(desk, query.code, {
      browser_language: browserLanguage(request),
      viewer_language: firstSpoken([query.viewer ?? '']),
    }),
  );

  route('POST /brands/:brandId/customer-logout', async ({ desk, caller }) => {
    await endCustomerSession(desk, caller.sessionId);
    return { success: true, message: 'Signed out' };
  });
}
