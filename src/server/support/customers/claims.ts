import { forbidden } from '#server/platform/refusal.ts';
import type { CustomerSession } from './sessions.ts';

interface Claim {
  customer_uuid?: string;
}

/** The customer whom a call's token names. A `customer_uuid` proves nothing, and one that differs is refused. */
export function actingCustomer({
  caller,
  query,
  body,
}: {
  caller: CustomerSession;
  query: Claim;
  body?: Claim;
}): CustomerSession {
  for (const claimed of [query.customer_uuid, body?.customer_uuid]) {
    if (claimed !== undefined && claimed.trim().toLowerCase() !== caller.customer.avatar_uuid) {
      throw forbidden('customer_uuid does not match the avatar who is signed in.');
    }
  }
  return caller;
}
