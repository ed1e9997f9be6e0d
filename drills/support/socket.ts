import { once } from 'node:events';
import { WebSocket } from 'ws';
import { LIVE_PATH, type Announcement, type LiveMessage } from '#contracts/platform/live.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import type { Stage } from './stage.ts';

export interface Socket {
  closeCode: () => number | undefined;
  send: (announcement: Announcement) => void;
  /** Resolves at the next message of this type. */
  next: (type: LiveMessage['type']) => Promise<LiveMessage>;
}

export async function openSocket(stage: Stage, base: string, token: string): Promise<Socket> {
  const socket = new WebSocket(`${base.replace('http', 'ws')}${LIVE_PATH}?token=${token}`);
  stage.defer(() => socket.terminate());
  let closeCode: number | undefined;
  socket.on('close', (code) => (closeCode = code));
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString()) as LiveMessage;
    socket.emit(`live ${message.type}`, message);
  });
  const next: Socket['next'] = async (type) =>
    (await once(socket, `live ${type}`, { signal: AbortSignal.timeout(MINUTE) }))[0] as LiveMessage;
  await next('ready');
  return {
    next,
    closeCode: () => closeCode,
    send: (announcement) => socket.send(JSON.stringify(announcement)),
  };
}
