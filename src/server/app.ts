import type { FastifyInstance } from 'fastify';
import { guardedRouter, type Router } from './features/access/router.ts';
import { accountRoutes } from './features/account/routes.ts';
import { apiKeyRoutes } from './features/api-keys/routes.ts';
import { auditLogRoutes } from './features/audit-log/routes.ts';
import { authRoutes } from './features/auth/routes.ts';
import { backupRoutes } from './features/backups/routes.ts';
import { bannerRoutes } from './features/banners/routes.ts';
import { brandRoutes } from './features/brands/routes.ts';
import { customerCardRoutes } from './features/customer-cards/routes.ts';
import { customerRoutes } from './features/customers/routes.ts';
import { exportRoutes } from './features/exports/routes.ts';
import { faqRoutes } from './features/faqs/routes.ts';
import { fileRoutes } from './features/files/routes.ts';
import { insightRoutes } from './features/insights/routes.ts';
import { invitationRoutes } from './features/invitations/routes.ts';
import { inworldRoutes } from './features/inworld/routes.ts';
import { knowledgeBaseRoutes } from './features/knowledge-base/routes.ts';
import { liveSocket } from './features/live/socket.ts';
import { noteRoutes } from './features/notes/routes.ts';
import { notificationRoutes } from './features/notifications/routes.ts';
import { operatorRoutes } from './features/operator/routes.ts';
import { ownershipRoutes } from './features/ownership/routes.ts';
import { portalRoutes } from './features/portal/routes.ts';
import { profileRoutes } from './features/profile/routes.ts';
import { queueRoutes } from './features/queues/routes.ts';
import { ratingRoutes } from './features/ratings/routes.ts';
import { replyRoutes } from './features/replies/routes.ts';
import { savedReplyRoutes } from './features/saved-replies/routes.ts';
import { settingsRoutes } from './features/settings/routes.ts';
import { setupGuideRoutes } from './features/setup-guide/routes.ts';
import { siteRoutes } from './features/site/routes.ts';
import { subscriptionRoutes } from './features/subscriptions/routes.ts';
import { teamRoutes } from './features/team/routes.ts';
import { templateRoutes } from './features/templates/routes.ts';
import { ticketRoutes } from './features/tickets/routes.ts';
import { trialRoutes } from './features/trials/routes.ts';
import { viewRoutes } from './features/views/routes.ts';
import { walletRoutes } from './features/wallet/routes.ts';
import { startCourier } from './features/webhooks/courier.ts';
import { webhookRoutes } from './features/webhooks/routes.ts';
import type { Desk } from './platform/desk.ts';
import { createServer } from './platform/http/server.ts';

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
