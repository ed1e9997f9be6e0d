import { createHmac, randomUUID } from 'node:crypto';
import { decodeLines, encodeLines, type Line } from '#server/grid/protocol/lines.ts';
import { send } from './api.ts';

export const PLACE: Line = ['at', 'Sample Bay', 1, 2, 3];

async function post(base: string, action: string, body: string, headers = {}): Promise<string[][]> {
  const request = { method: 'POST', body, headers: { 'content-type': 'text/plain', ...headers } };
  return decodeLines(await (await send(`${base}/api/inworld/${action}`, request)).text());
}

/** An in-world object, which speaks the protocol as its script would, but at any speed. */
export class Device {
  private constructor(
    readonly id: string,
    private readonly key: string,
    readonly owner: string,
  ) {}

  static async pair(base: string, kind: string, code: string, owner: string): Promise<Device> {
    const lines = [PLACE, ['pair', 1, kind, code, owner, randomUUID(), '']];
    const [[, id = '', key = ''] = []] = await post(base, 'pair', encodeLines(lines));
    return new Device(id, key, owner);
  }

  headersFor(
    action: string,
    body: string | Buffer,
    change = (fields: Line): Line => fields,
  ): Record<string, string> {
    const envelope = change([1, this.id, action, Math.floor(Date.now() / 1000), randomUUID()]).join('|');
    const signature = createHmac('sha256', this.key).update(`${envelope}\n`).update(body).digest('base64');
    return { 'x-rezdesk-signed': `${envelope}|${signature}`, 'x-secondlife-shard': 'Production' };
  }

  /** The lines of the answer, after `ok`. */
  async call(base: string, action: string, lines: Line[] = [], place: Line = PLACE): Promise<string[][]> {
    const body = encodeLines([place, ...lines]);
    return (await post(base, action, body, this.headersFor(action, body))).slice(1);
  }
}

export const pairingCodeIn = (script = ''): string => /PAIRING_CODE = "(\w+)"/.exec(script)?.[1] ?? '';
