import { pendingInvitationsOf, type FullInvitation } from '#server/brands/invitations/queries.ts';
import { inviteeRecord } from '#server/brands/invitations/records.ts';
import { findSession } from '#server/identity/auth/sessions.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { bearerToken, type Router } from '#server/platform/http/router.ts';
import { unauthorized } from '#server/platform/refusal.ts';
import { findCustomerSession } from '../customers/sessions.ts';

/** A kiosk can claim to be touched by anyone, so a session that it vouched for is told of nothing. */
async function invitationsOfBearer(desk: Desk, token?: string, brandId?: number): Promise<FullInvitation[]> {
  const staff = await findSession(desk, token);
  if (staff) return pendingInvitationsOf(desk, staff.user.avatar_uuid, brandId);
  const visit = await findCustomerSession(desk, token);
  if (!visit) throw unauthorized();
  return visit.linkSource !== 'relay'
    ? []
    : pendingInvitationsOf(desk, visit.customer.avatar_uuid, visit.brand.id);
}

export function invitationStatusRoutes(route: Router): void {
  route('POST /check-invitation-status', async ({ desk, request, body }) => {
    const [found] = await invitationsOfBearer(desk, bearerToken(request), body.brandId);
    return {
      hasPendingInvitation: found !== undefined,
      invitation: found ? inviteeRecord(desk, found) : null,
    };
  });
}
