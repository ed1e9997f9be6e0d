import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { LIVE_PATH } from '#contracts/platform/live.ts';
import type { TestDesk } from './desk.ts';

/** Opens the live channel, and resolves once it is ready or refused. It closes with the test. */
export async function openSocket(t: TestDesk, token = '') {
  if (!t.app.server.listening) await t.app.listen({ host: '127.0.0.1', port: 0 });
  const socket = new WebSocket(`${t.app.listeningOrigin.replace('http', 'ws')}${LIVE_PATH}?token=${token}`);
  onTestFinished(() => socket.terminate());
  const frames: any[] = [];
  socket.on('message', (data: Buffer) => frames.push(JSON.parse(data.toString())));
  const closeCode = once(socket, 'close').then(([code]) => code as number);
  await Promise.race([once(socket, 'message'), closeCode]);
  return {
    closeCode,
    send: (frame: unknown) => socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame)),
    close: () => socket.close(),
    /** Everything that the server has sent so far. A ping's answer comes after all of it. */
    async received() {
      socket.ping();
      await Promise.race([once(socket, 'pong'), closeCode]);
      return frames.filter((frame) => frame.type !== 'ready');
    },
  };
}
