import type { FastifyInstance } from 'fastify';
import { LIVE_CLOSE, LIVE_PATH } from '#contracts/platform/live.ts';
import { findSession } from '#server/identity/auth/sessions.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createLiveChannel } from '#server/platform/live/live-channel.ts';
import { findCustomerSession } from '../customers/sessions.ts';
import { relayPresence } from './presence.ts';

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
      const staff = await findSession(desk, token);
      if (staff) {
        relayPresence(desk, socket, staff.user);
        return channel.join(socket, ['staff', `user:${staff.user.id}`, `session:${staff.sessionId}`]);
      }
      const visit = await findCustomerSession(desk, token);
      if (visit) channel.join(socket, [`customer:${visit.customer.id}`, `session:${visit.sessionId}`]);
      else socket.close(LIVE_CLOSE.badToken, 'The token is not valid');
    },
  );
}
