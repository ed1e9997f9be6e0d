import type { FastifyInstance } from 'fastify';
import { guardedRouter, type Router } from './features/access/router.ts';
import { accountRoutes } from './features/account/routes.ts';
import { authRoutes } from './features/auth/routes.ts';
import { bannerRoutes } from './features/banners/routes.ts';
import { brandRoutes } from './features/brands/routes.ts';
import { customerRoutes } from './features/customers/routes.ts';
import { faqRoutes } from './features/faqs/routes.ts';
import { fileRoutes } from './features/files/routes.ts';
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
import { ratingRoutes } from './features/ratings/routes.ts';
import { replyRoutes } from './features/replies/routes.ts';
import { settingsRoutes } from './features/settings/routes.ts';
import { setupGuideRoutes } from './features/setup-guide/routes.ts';
import { siteRoutes } from './features/site/routes.ts';
import { subscriptionRoutes } from './features/subscriptions/routes.ts';
import { teamRoutes } from './features/team/routes.ts';
import { templateRoutes } from './features/templates/routes.ts';
import { ticketRoutes } from './features/tickets/routes.ts';
import { trialRoutes } from './features/trials/routes.ts';
import { walletRoutes } from './features/wallet/routes.ts';
import type { Desk } from './platform/desk.ts';
import { createServer } from './platform/http/server.ts';

const FEATURES: ((route: Router) => void)[] = [
  accountRoutes,
  authRoutes,
  bannerRoutes,
  brandRoutes,
  customerRoutes,
  faqRoutes,
  fileRoutes,
  invitationRoutes,
  inworldRoutes,
  knowledgeBaseRoutes,
  noteRoutes,
  notificationRoutes,
  operatorRoutes,
  ownershipRoutes,
  portalRoutes,
  profileRoutes,
  ratingRoutes,
  replyRoutes,
  settingsRoutes,
  setupGuideRoutes,
  siteRoutes,
  subscriptionRoutes,
  teamRoutes,
  templateRoutes,
  ticketRoutes,
  trialRoutes,
  walletRoutes,
];

export async function buildApp(desk: Desk): Promise<FastifyInstance> {
  const app = await createServer(desk);
  const route = guardedRouter(app, desk);
  for (const addRoutes of FEATURES) addRoutes(route);
  liveSocket(app, desk);
  return app;
}
