import type { FastifyInstance } from 'fastify';
import { subscriptionRoutes } from '#server/billing/subscriptions/routes.ts';
import { trialRoutes } from '#server/billing/trials/routes.ts';
import { walletRoutes } from '#server/billing/wallet/routes.ts';
import { auditLogRoutes } from '#server/brands/audit-log/routes.ts';
import { bannerRoutes } from '#server/brands/banners/routes.ts';
import { brandRoutes } from '#server/brands/brand/routes.ts';
import { invitationRoutes } from '#server/brands/invitations/routes.ts';
import { profileRoutes } from '#server/brands/profile/routes.ts';
import { settingsRoutes } from '#server/brands/settings/routes.ts';
import { teamRoutes } from '#server/brands/team/routes.ts';
import { templateRoutes } from '#server/brands/templates/routes.ts';
import { faqRoutes } from '#server/content/faqs/routes.ts';
import { knowledgeBaseRoutes } from '#server/content/knowledge-base/routes.ts';
import { accountRoutes } from '#server/identity/account/routes.ts';
import { authRoutes } from '#server/identity/auth/routes.ts';
import { apiKeyRoutes } from '#server/integrations/api-keys/routes.ts';
import { exportRoutes } from '#server/integrations/exports/routes.ts';
import { startCourier } from '#server/integrations/webhooks/courier.ts';
import { webhookRoutes } from '#server/integrations/webhooks/routes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { fileRoutes } from '#server/platform/files/routes.ts';
import { createServer } from '#server/platform/http/server.ts';
import { siteRoutes } from '#server/platform/site/routes.ts';
import { queueRoutes } from '#server/support/assignment/routes.ts';
import { customerCardRoutes } from '#server/support/customer-cards/routes.ts';
import { customerRoutes } from '#server/support/customers/routes.ts';
import { insightRoutes } from '#server/support/insights/routes.ts';
import { liveSocket } from '#server/support/live/socket.ts';
import { noteRoutes } from '#server/support/notes/routes.ts';
import { notificationRoutes } from '#server/support/notifications/routes.ts';
import { portalRoutes } from '#server/support/portal/routes.ts';
import { ratingRoutes } from '#server/support/ratings/routes.ts';
import { replyRoutes } from '#server/support/replies/routes.ts';
import { savedReplyRoutes } from '#server/support/saved-replies/routes.ts';
import { ticketRoutes } from '#server/support/tickets/routes.ts';
import { viewRoutes } from '#server/support/views/routes.ts';
import { guardedRouter, type Router } from './access/router.ts';
import { backupRoutes } from './backups/routes.ts';
import { ownershipRoutes } from './brand-deletion/routes.ts';
import { inworldRoutes } from './inworld/routes.ts';
import { operatorRoutes } from './operator/routes.ts';
import { setupGuideRoutes } from './setup-guide/routes.ts';

const FEATURES: ((route: Router) => void)[] = [
  accountRoutes,
  apiKeyRoutes,
  auditLogRoutes,
  authRoutes,
  backupRoutes,
  bannerRoutes,
  brandRoutes,
  customerCardRoutes,
  customerRoutes,
  exportRoutes,
  faqRoutes,
  fileRoutes,
  insightRoutes,
  invitationRoutes,
  inworldRoutes,
  knowledgeBaseRoutes,
  noteRoutes,
  notificationRoutes,
  operatorRoutes,
  ownershipRoutes,
  portalRoutes,
  profileRoutes,
  queueRoutes,
  ratingRoutes,
  replyRoutes,
  savedReplyRoutes,
  settingsRoutes,
  setupGuideRoutes,
  siteRoutes,
  subscriptionRoutes,
  teamRoutes,
  templateRoutes,
  ticketRoutes,
  trialRoutes,
  viewRoutes,
  walletRoutes,
  webhookRoutes,
];

export async function buildApp(desk: Desk): Promise<FastifyInstance> {
  const app = await createServer(desk);
  const route = guardedRouter(app, desk);
  for (const addRoutes of FEATURES) addRoutes(route);
  liveSocket(app, desk);
  startCourier(app, desk);
  return app;
}
