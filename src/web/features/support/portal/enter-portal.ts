import { api } from '#web/lib/api.ts';
import { customerToken } from '#web/lib/session.ts';

export function portalPath(brandId: number, ticketId?: number | null): string {
  return ticketId ? `/brands/${brandId}/customer-tickets/${ticketId}` : `/brands/${brandId}`;
}

/** Stores a customer's session, and returns where to go: to a pending invitation, or else to `next`. */
export async function enterPortal(brandId: number, token: string, next: string): Promise<string> {
  customerToken(brandId).set(token);
  // A failed check must not keep a customer from their ticket.
  const status = await api('POST /check-invitation-status', { token }).catch(() => undefined);
  const invitation = status?.invitation;
  if (!invitation) return next;
  return `/customer-auth?${new URLSearchParams({ invitation: invitation.id, uuid: invitation.customer_uuid })}`;
}
