import { api } from '#web/lib/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { customerToken } from '#web/lib/session.ts';

export function portalPath(brandId: number, ticketId?: number | null): string {
  return ticketId ? `/brands/${brandId}/customer-tickets/${ticketId}` : `/brands/${brandId}`;
}

/** The page that says that a link is spent. */
export function spentLinkAddress(
  brandId?: number | string,
  ticketId?: number | string,
): { to: '/customer-short'; search: Search } {
  return {
    to: '/customer-short',
    search: { brandId: brandId?.toString(), ticketId: ticketId?.toString(), spent: '1' },
  };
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
