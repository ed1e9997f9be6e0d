import type { WebSocket } from 'ws';
import { LIVE_CLOSE, type LiveMessage } from '#contracts/platform/live.ts';
import { SECOND } from '#contracts/platform/time.ts';
import type { Desk } from '../desk/desk.ts';
import type { Audience } from '../desk/events.ts';

/** Short enough to keep proxies from dropping a quiet socket. */
const PING_INTERVAL = 30 * SECOND;

/** The standard code for "come back in a moment". A page then signs its socket in again, and reloads its data. */
const SERVICE_RESTART = 1012;
/** Of frames that a page has not read. */
const MAX_BACKLOG_BYTES = 1024 * 1024;

/** Tells open pages about a change. Inside a transaction, they hear of it after the commit. */
export function sendLive({ events }: Desk, to: Audience[], message: LiveMessage): void {
  if (to.length > 0) events.emit({ type: 'live', to, message });
}

export interface LiveChannel {
  join(socket: WebSocket, audiences: Audience[]): void;
  close(): void;
}

export function createLiveChannel({ events }: Desk): LiveChannel {
  const sockets = new Map<Audience, Set<WebSocket>>();
  const answered = new Map<WebSocket, boolean>();
  const socketsOf = (audiences: Audience[]): Set<WebSocket> =>
    new Set(audiences.flatMap((audience) => [...(sockets.get(audience) ?? [])]));

  const stopListening = events.listen((event) => {
    if (event.type === 'live') {
      const frame = JSON.stringify(event.message);
      for (const socket of socketsOf(event.to)) {
        if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
        else socket.send(frame);
      }
    } else if (event.type === 'events-missed') {
      for (const socket of answered.keys()) socket.close(SERVICE_RESTART, 'Updates may have been missed');
    } else if (event.type === 'sessions-ended') {
      for (const socket of socketsOf(event.sessions.map((id) => `session:${id}` as const))) {
        socket.close(LIVE_CLOSE.sessionEnded, 'The session has ended');
      }
    }
  });

  const pinger = setInterval(() => {
    for (const [socket, alive] of answered) {
      answered.set(socket, false);
      if (alive) socket.ping();
      else socket.terminate();
    }
  }, PING_INTERVAL).unref();

  return {
    join(socket, audiences) {
      if (socket.readyState !== socket.OPEN) return;
      for (const audience of audiences)
        sockets.set(audience, (sockets.get(audience) ?? new Set()).add(socket));
      answered.set(socket, true);
      socket.on('pong', () => answered.set(socket, true));
      socket.on('close', () => {
        answered.delete(socket);
        for (const audience of audiences) {
          sockets.get(audience)?.delete(socket);
          if (sockets.get(audience)?.size === 0) sockets.delete(audience);
        }
      });
      socket.send(JSON.stringify({ type: 'ready' } satisfies LiveMessage));
    },
    close() {
      stopListening();
      clearInterval(pinger);
    },
  };
}
