import { equal, ok } from 'node:assert/strict';
import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { LIVE_PATH } from '#contracts/live.ts';
import { MINUTE } from '#contracts/time.ts';
import { decodeLines, encodeLines, type Line } from '#server/features/inworld/lines.ts';
import type { RunningDesk } from './start.ts';

const KIOSKS = 1000;
const PLACE: Line = ['at', 'Sample Bay', 128, 128, 22];

async function post(origin: string, action: string, body: string, signed?: string): Promise<string[]> {
  const headers = { 'content-type': 'text/plain', ...(signed && { 'x-rezdesk-signed': signed }) };
  const answer = await fetch(`${origin}/api/inworld/${action}`, { method: 'POST', headers, body });
  const [first = []] = decodeLines(await answer.text());
  equal(first[0], 'ok', first.join(' '));
  return first;
}

/** Pairs a kiosk, and returns how it reports. */
async function pairKiosk({ origin, brand }: RunningDesk): Promise<() => Promise<unknown>> {
  const pairing = ['pair', 1, 'kiosk', brand.hudSecret, randomUUID(), randomUUID(), brand.id];
  const [, id, key = ''] = await post(origin, 'pair', encodeLines([PLACE, pairing]));
  return () => {
    const body = encodeLines([PLACE]);
    const envelope = [1, id, 'report', Math.floor(Date.now() / 1000), randomUUID()].join('|');
    const signature = createHmac('sha256', key).update(`${envelope}\n${body}`).digest('base64');
    return post(origin, 'report', body, `${envelope}|${signature}`);
  };
}

/** Does `work` while every sample customer's socket is open and each kiosk reports once a minute, as they do. */
export async function amidCrowd(desk: RunningDesk, work: () => Promise<object>): Promise<object> {
  const sockets: WebSocket[] = [];
  for (const token of desk.brand.customerTokens) {
    const socket = new WebSocket(`${desk.origin.replace('http', 'ws')}${LIVE_PATH}?token=${token}`);
    await once(socket, 'message');
    sockets.push(socket);
  }
  const kiosks: (() => Promise<unknown>)[] = [];
  while (kiosks.length < KIOSKS) kiosks.push(await pairKiosk(desk));

  const reports: Promise<unknown>[] = [];
  const reporting = setInterval(
    () => reports.push(kiosks[reports.length % KIOSKS]?.() ?? Promise.resolve()),
    MINUTE / KIOSKS,
  );
  try {
    const figures = await work();
    await Promise.all(reports);
    ok(
      sockets.every(({ readyState }) => readyState === WebSocket.OPEN),
      'A socket was closed',
    );
    return {
      ...figures,
      sockets: sockets.length,
      kiosks: KIOSKS,
      reports: reports.length,
      memory_mb: desk.memory(),
    };
  } finally {
    clearInterval(reporting);
    for (const socket of sockets) socket.terminate();
  }
}
