import type { Access } from '#contracts/platform/route.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { CustomerRow } from '../customers/schema.ts';

export function requireOpenToCustomer(customer: CustomerRow, access: Access): void {
  if (!customer.blocked_at || access.openToBlocked) return;
  throw new Refusal(403, 'blocked', phrase('refusal.blocked'));
}
