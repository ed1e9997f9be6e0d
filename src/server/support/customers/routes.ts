import type { Router } from '#server/platform/http/router.ts';
import { redeemCustomerLink } from './links.ts';

export function customerRoutes(route: Router): void {
  route('GET /customer-token-by-code', ({ desk, query }) => redeemCustomerLink(desk, query.code));
}
