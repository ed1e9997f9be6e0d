import type { FastifyInstance } from 'fastify';
import { LIVE_CLOSE, LIVE_PATH } from '#contracts/live.ts';
import type { Desk } from '#server/platform/desk.ts';
import type { Audience } from '#server/platform/events.ts';
import { createLiveChannel } from '#server/platform/live-channel.ts';
import { findSession } from '../auth/sessions.ts';
import { findCustomerSession } from '../customers/sessions.ts';

async function audiencesOf(desk: Desk, token: string): Promise<Audience[] | undefined> {
  const staff = await findSession(desk, token);
  if (staff) return [`user:${staff.user.id}`, `session:${staff.sessionId}`];
  const visit = await findCustomerSession(desk, token);
  return visit && [`customer:${visit.customer.id}`, `session:${visit.sessionId}`];
}

export function liveSocket(app: FastifyInstance, desk: Desk): void {
  const channel = createLiveChannel(desk);
  app.addHook('onClose', async () => channel.close());

  // A browser cannot read the status of a refused upgrade, so the token is judged here and answered by a close code.
  app.get<{ Querystring: { token?: unknown } }>(
    LIVE_PATH,
    { websocket: true, config: { scope: 'public' }, schema: { summary: 'The live channel, a WebSocket' } },
    async (socket, { query: { token } }) => {
      if (typeof token !== 'string' || !token)
        return socket.close(LIVE_CLOSE.missingToken, 'A token is required');
      const audiences = await audiencesOf(desk, token);
      if (audiences) channel.join(socket, audiences);
      else socket.close(LIVE_CLOSE.badToken, 'The token is not valid');
    },
  );
}
