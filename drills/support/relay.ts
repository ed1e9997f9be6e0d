import { setTimeout as sleep } from 'node:timers/promises';
import type { Line } from '#server/grid/protocol/lines.ts';
import { Refused } from './api.ts';
import type { Device } from './device.ts';

export interface Im {
  jobs: string[];
  to: string;
  text: string;
}

export interface Relay {
  /** Every IM that it was handed, and so sent. */
  sent: Im[];
  stop: () => Promise<void>;
}

/** A drill sends far more IMs than the grid allows one region, so its relay moves on before the desk's budget bites. */
const IMS_PER_REGION = 1000;

/** The scripts have four senders, each of which sleeps for two seconds after an IM. */
export const GRID_PACE = { atOnce: 4, restMs: 2000 };

/** Polls until it is stopped, and repeats its results until a poll is answered. It finds every key, and no name. */
export function runRelay(device: Device, address: () => string, pace = { atOnce: 40, restMs: 0 }): Relay {
  const sent: Im[] = [];
  let isStopping = false;
  const polling = (async () => {
    for (let results: Line[] = []; !isStopping;) {
      const place = ['at', `Sample Bay ${device.id} ${Math.floor(sent.length / IMS_PER_REGION)}`, 1, 2, 3];
      try {
        const lines = await device.call(
          address(),
          'poll',
          [['want', pace.atOnce, 1], ['holding'], ...results],
          place,
        );
        const jobs = lines.filter(([kind]) => kind !== 'site');
        results = jobs.map(([kind, ids = '', subject = '', text = '']) => {
          if (kind === 'look_up')
            return subject.length === 36 ? ['found', ids, subject, `Sample A${ids}`] : ['missing', ids];
          sent.push({ jobs: ids.split(','), to: subject, text });
          return ['sent', ids];
        });
        if (jobs.some(([kind]) => kind !== 'look_up')) await sleep(pace.restMs);
      } catch (error) {
        if (error instanceof Refused && error.status !== 503) throw error;
        await sleep(100);
      }
    }
  })();
  return { sent, stop: () => ((isStopping = true), polling) };
}
