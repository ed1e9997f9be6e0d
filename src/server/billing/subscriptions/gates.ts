import { isRunning, type Stage } from '#contracts/billing/terms.ts';
import type { RouteKey } from '#contracts/index.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { Standing } from './life-cycle.ts';

// What a member can still call once a brand has lapsed. Each stage keeps what the later ones do, and a route that
// is not named here is refused.

/** To see what became of it, and to be rid of it. */
const WHEN_PURGED: RouteKey[] = [
  'GET /brands/:brandId',
  'GET /brands/:brandId/role',
  'GET /brands/:brandId/subscription',
  'GET /trials/brand/:brandId/status',
  'GET /trials/brand/:brandId/limitations',
  'DELETE /brands/:brandId/members/:userId',
  'POST /brands/:brandId/initiate-delete',
  'POST /brands/:brandId/confirm-delete',
  'POST /brands/:brandId/cancel-delete',
];

const WHEN_HIDDEN: RouteKey[] = [
  ...WHEN_PURGED,
  'GET /subscriptions/:brandId',
  'GET /subscriptions/:brandId/quote',
  'POST /subscriptions/:brandId/subscribe',
  'POST /subscriptions/:brandId/extend',
  'PUT /subscriptions/:brandId/settings',
  'POST /subscriptions/:brandId/use-slot',
  'GET /brands/:brandId/tickets/export.csv',
  'GET /brands/:brandId/export.zip',
  'POST /brands/:brandId/exports',
  'GET /brands/:brandId/exports/:exportId',
];

/** Besides all reading: to answer the tickets that there are, and to take access away from someone. */
const WHEN_EXPIRED: RouteKey[] = [
  ...WHEN_HIDDEN,
  'POST /brands/:brandId/tickets/:ticketId/replies',
  'PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId',
  'POST /brands/:brandId/tickets/:ticketId/replies/:replyId/resend',
  'POST /brands/:brandId/tickets/:ticketId/internal-notes',
  'PUT /brands/:brandId/tickets/:ticketId/internal-notes/:noteId',
  'DELETE /brands/:brandId/tickets/:ticketId/internal-notes/:noteId',
  'PATCH /brands/:brandId/tickets/:ticketId/quick-update',
  'PATCH /brands/:brandId/tickets/:ticketId/mark-read',
  'PATCH /brands/:brandId/tickets/:ticketId/mark-unread',
  'DELETE /brands/:brandId/tickets/:ticketId',
  'POST /brands/:brandId/tickets/bulk',
  'POST /brands/:brandId/tickets/bulk-reply',
  'POST /brands/:brandId/tickets/:ticketId/claim',
  'POST /brands/:brandId/tickets/:ticketId/merge',
  'PUT /brands/:brandId/members/:userId/away',
  'POST /brands/:brandId/banners/:bannerKey/dismiss',
  'PUT /brands/:brandId/members/:userId/role',
  'DELETE /brands/:brandId/invitations/:invitationId',
  'POST /brands/:brandId/regenerate-hud-secret',
  'DELETE /brands/:brandId/kiosks/:kioskId',
  'POST /brands/:brandId/blocks',
  'DELETE /brands/:brandId/blocks/:uuid',
  'DELETE /brands/:brandId/customers/:uuid',
  'PUT /brands/:brandId/customers/:uuid/note',
  'DELETE /brands/:brandId/api-keys/:keyId',
  'DELETE /brands/:brandId/webhooks/:webhookId',
  'POST /brands/:brandId/webhooks/:webhookId/regenerate-secret',
  'POST /brands/:brandId/initiate-transfer',
  'POST /brands/:brandId/confirm-transfer',
  'POST /brands/:brandId/cancel-transfer',
];

function staysOpen(stage: Stage, route: string): boolean {
  const isIn = (routes: string[]): boolean => routes.includes(route);
  if (stage === 'expired') return route.startsWith('GET ') || isIn(WHEN_EXPIRED);
  return isRunning(stage) || isIn(stage === 'soft_deleted' ? WHEN_HIDDEN : WHEN_PURGED);
}

/** What staff are told when a brand's stage refuses them. */
export function lapsed({ stage, status }: Standing): Refusal {
  if (stage === 'hard_deleted')
    return new Refusal(403, 'brand_purged', 'This brand was permanently deleted.');
  if (stage === 'soft_deleted') {
    return new Refusal(
      403,
      'brand_hidden',
      'This brand is hidden until its owner or a co-owner pays for a plan.',
    );
  }
  const why = status === 'none' ? 'This brand has no plan' : "This brand's trial or plan has expired";
  return new Refusal(
    403,
    'subscription_expired',
    `${why}. Until it is paid for, you can only read and answer its tickets.`,
  );
}

export function requireOpenToStaff(standing: Standing, route: string): void {
  if (!staysOpen(standing.stage, route)) throw lapsed(standing);
}
