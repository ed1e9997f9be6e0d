import type { RouteKey } from '#contracts/index.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { CustomerRow } from '../customers/schema.ts';

/** Besides reading: the calls that send the team no words. */
const OPEN_WHEN_BLOCKED: string[] = [
  'POST /brands/:brandId/customer-tickets/:ticketId/close',
  'POST /brands/:brandId/customer-tickets/:ticketId/dismiss-rating',
  'PUT /brands/:brandId/customer-tickets/preferences',
] satisfies RouteKey[];

export function requireOpenToCustomer(customer: CustomerRow, route: string): void {
  if (!customer.blocked_at || route.startsWith('GET ') || OPEN_WHEN_BLOCKED.includes(route)) return;
  throw new Refusal(403, 'blocked', 'This brand is not accepting messages from you.');
}
