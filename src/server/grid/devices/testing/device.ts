import { createHmac, randomUUID } from 'node:crypto';
import type { TestDesk } from '#server/testing/desk.ts';
import type { TestBrand } from '#server/testing/factories.ts';
import { decodeLines, encodeLines, type Line } from '../../protocol/lines.ts';
import { createPairingCode } from '../pairing.ts';

const PLACE = ['at', 'Sample Bay', 1, 2, 3];

export interface RawRequest {
  action: string;
  body: string;
  headers?: Record<string, string>;
}

export async function sendRaw(t: TestDesk, { action, body, headers }: RawRequest) {
  const answer = await t
    .client()
    .post(`/api/inworld/${action}`, body, { 'content-type': 'text/plain', ...headers });
  return { ...answer, lines: typeof answer.body === 'string' ? decodeLines(answer.body) : [] };
}

export function pairRequest(
  kind: string,
  code: string,
  owner: string = randomUUID(),
  brand: number | '' = '',
) {
  return { action: 'pair', body: encodeLines([PLACE, ['pair', 1, kind, code, owner, randomUUID(), brand]]) };
}

/** Speaks the protocol by hand, as whoever holds an object's key could. */
export function deviceByHand(t: TestDesk, id: string, key: string) {
  function sign(action: string, lines: Line[] = [], { skewSeconds = 0, secret = key, device = id } = {}) {
    const body = encodeLines([PLACE, ...lines]);
    const time = Math.floor(t.clock.now().getTime() / 1000) + skewSeconds;
    const envelope = [1, device, action, time, randomUUID()].join('|');
    const signature = createHmac('sha256', secret).update(`${envelope}\n${body}`).digest('base64');
    return { action, body, headers: { 'x-rezdesk-signed': `${envelope}|${signature}` } };
  }
  return { id, sign, call: (action: string, lines?: Line[]) => sendRaw(t, sign(action, lines)) };
}

export async function pairByHand(t: TestDesk, kind: string, code: string, owner: string = randomUUID()) {
  const [, id, key] = (await sendRaw(t, pairRequest(kind, code, owner))).lines[0] as string[];
  return { ...deviceByHand(t, id!, key!), owner };
}

export async function pairKioskByHand(t: TestDesk, { owner, path }: TestBrand) {
  return pairByHand(t, 'kiosk', (await owner.get(`${path}/hud-secret`)).body.hud_secret, owner.uuid);
}

export async function pairRelayByHand(t: TestDesk, owner?: string) {
  const relay = await pairByHand(t, 'relay', await createPairingCode(t.desk, 'relay'), owner);
  return {
    ...relay,
    /** The jobs that a poll gets. */
    async poll({ want = 4, hold = 0, holding = [] as (string | number)[], results = [] as Line[] } = {}) {
      return (
        await relay.call('poll', [['want', want, hold], ['holding', ...holding], ...results])
      ).lines.slice(1);
    },
  };
}
