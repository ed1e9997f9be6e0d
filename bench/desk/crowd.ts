import { ok } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { LIVE_PATH } from '#contracts/platform/live.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { Device } from '../../drills/support/device.ts';
import type { RunningDesk } from './start.ts';

const KIOSKS = 1000;

/** Does `work` while every sample customer's socket is open and each kiosk reports once a minute, as they do. */
export async function amidCrowd(desk: RunningDesk, work: () => Promise<object>): Promise<object> {
  const sockets: WebSocket[] = [];
  for (const token of desk.brand.customerTokens) {
    const socket = new WebSocket(`${desk.origin.replace('http', 'ws')}${LIVE_PATH}?token=${token}`);
    await once(socket, 'message');
    sockets.push(socket);
  }
  const kiosks: Device[] = [];
  while (kiosks.length < KIOSKS)
    kiosks.push(await Device.pair(desk.origin, 'kiosk', desk.brand.hudSecret, randomUUID()));

  const reports: Promise<unknown>[] = [];
  const reporting = setInterval(
    () => reports.push(kiosks[reports.length % KIOSKS]?.call(desk.origin, 'report') ?? Promise.resolve()),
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
