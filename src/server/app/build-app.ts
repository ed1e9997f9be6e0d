import type { FastifyInstance } from 'fastify';
import { contracts } from '#contracts/index.ts';
import { startNoticeWorkers } from '#server/integrations/sales-sources/workers.ts';
import { startCourier } from '#server/integrations/webhooks/courier.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createRouter } from '#server/platform/http/router.ts';
import { createServer } from '#server/platform/http/server.ts';
import { liveSocket } from '#server/support/live/socket.ts';
import { startMergingPendingWords } from '#server/support/search/merge-pending.ts';
import { guards } from './access/guards.ts';
import { serviceHealthRoute } from './alerts/health-route.ts';
import { pageHead } from './page-head.ts';
import { ROUTES } from './routes.ts';

export async function buildApp(desk: Desk): Promise<FastifyInstance> {
  const app = await createServer(desk, (request) => pageHead(desk, request));
  const route = createRouter(app, desk, contracts, guards);
  for (const addRoutes of ROUTES) addRoutes(route);
  serviceHealthRoute(app, desk);
  liveSocket(app, desk);
  startCourier(app, desk);
  startNoticeWorkers(app, desk);
  startMergingPendingWords(app, desk);
  return app;
}
