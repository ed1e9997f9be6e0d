import { createHmac } from 'node:crypto';
import { SECOND } from '#contracts/platform/time.ts';
import type { Mishap } from '#sandbox/grid/bank.ts';
import { Grid, type HttpCall } from '#sandbox/grid/grid.ts';
import { SECOND_LIFE } from '#sandbox/grid/platforms.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Stage } from '../support/stage.ts';

/** The desk holds no request from a grid of this name. */
export const SHARD = 'Drill';
/** A box pays once a second at most, so the grid's time runs this much faster than the desk's. */
const SPEED = 15;

const MISHAPS: Mishap[] = [
  { tag: 'THROTTLED' },
  { tag: 'LINDENDOLLAR_INSUFFICIENTFUNDS' },
  { tag: 'SERVICE_ERROR' },
  { tag: 'SERVICE_ERROR', isPaid: true },
  { tag: 'EXPIRED', isPaid: true },
  { isPaid: true },
];

function fastClock(): Clock {
  const start = Date.now();
  return {
    now: () => new Date(start + (Date.now() - start) * SPEED),
    after(ms, callback) {
      const timer = setTimeout(callback, ms / SPEED);
      return () => clearTimeout(timer);
    },
  };
}

/** Signs a box's request again, with the desk's time. */
function onTime(grid: Grid, { headers, body }: HttpCall): Record<string, string> {
  const name = Object.keys(headers).find((each) => each.toLowerCase() === 'x-rezdesk-signed');
  const box = [...grid.objects].find(({ key }) => key === headers['x-secondlife-object-key']);
  const secret = box?.linksetData.get('rezdesk.pairing.refund-box')?.split('|')[2];
  if (!name || !secret) return headers;
  const fields = (headers[name] ?? '').split('|').slice(0, 5);
  const envelope = fields.with(3, String(Math.floor(Date.now() / SECOND))).join('|');
  const signature = createHmac('sha256', secret).update(`${envelope}\n${body}`).digest('base64');
  return { ...headers, [name]: `${envelope}|${signature}` };
}

export interface Harm {
  resets: number;
  lostAnswers: number;
  mishaps: number;
  faults: string[];
}

/** A grid on which answers get lost, payments go wrong, and scripts are reset, most often just as they pay. */
export function unkindGrid(stage: Stage): { grid: Grid; harm: Harm } {
  const { dice, isShort } = stage;
  const often = (percent: number): boolean => dice.percent(isShort ? 3 * percent : percent);
  const harm: Harm = { resets: 0, lostAnswers: 0, mishaps: 0, faults: [] };
  const grid: Grid = new Grid({
    clock: fastClock(),
    platform: { ...SECOND_LIFE, shard: SHARD },
    onFault: (fault) => harm.faults.push(fault),
    async network(call) {
      const response = await fetch(call.url, {
        method: 'POST',
        headers: onTime(grid, call),
        body: call.body,
      });
      const body = await response.text();
      const box = [...grid.objects].find(({ key }) => key === call.headers['x-secondlife-object-key']);
      if (body.includes('\npay|') && often(4)) {
        harm.resets++;
        grid.clock.after(dice.below(120), () => box?.scripts[0]?.reset());
      }
      return { status: response.status, body };
    },
  });
  grid.dropsReply = () => often(2) && ++harm.lostAnswers > 0;
  grid.bank.mishap = () => (often(3) && ++harm.mishaps > 0 ? dice.pick(MISHAPS) : undefined);
  stage.defer(() => grid.objects.forEach((object) => grid.remove(object)));
  return { grid, harm };
}
