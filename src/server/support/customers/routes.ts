import type { Router } from '#server/platform/http/router.ts';
import { redeemCustomerLink } from './links.ts';
import { endCustomerSession } from './sessions.ts';

export function customerRoutes(route: Router): void {
  route('GET /customer-token-by-code', ({ desk, query }) => redeemCustomerLink(desk, query.code));

  route('POST /brands/:brandId/customer-logout', async ({ desk, caller }) => {
    await endCustomerSession(desk, caller.sessionId);
    return { success: true, message: 'Signed out' };
  });
}
