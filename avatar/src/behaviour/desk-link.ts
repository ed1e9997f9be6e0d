import { createHmac, randomUUID } from 'node:crypto';
import type { Pairing } from './memory.ts';
import { CannotGoOn, type Session } from './viewer.ts';

const VERSION = 1;

export type Line = (string | number)[];

/** Posts to `/api/inworld/<action>`. It rejects when nothing answers. */
export type Post = (
  action: string,
  headers: Record<string, string>,
  body: string,
) => Promise<{ status: number; body: string }>;

const FINAL: Record<string, string> = {
  wrong_code: 'The code in this command is wrong, used or more than a day old.',
  unknown_device: "The desk does not know this avatar's key.",
  revoked: 'This avatar was disconnected from the desk.',
  old_version: 'This program is out of date.',
};

const encode = (lines: Line[]): string =>
  lines
    .map((line) => line.map((field) => encodeURIComponent(String(field).toWellFormed())).join('|'))
    .join('\n');

/** Returns the lines of an answer of `ok`, that one first. */
async function ask(
  post: Post,
  action: string,
  headers: Record<string, string>,
  body: string,
): Promise<string[][]> {
  const answer = await post(action, { 'content-type': 'text/plain; charset=utf-8', ...headers }, body);
  if (!/^(ok|refused)\b/.test(answer.body)) throw new Error(`The desk answered ${answer.status}`);
  const lines = answer.body.split('\n').map((line) => line.split('|').map(decodeURIComponent));
  const [verdict, code = '', message] = lines[0] ?? [];
  if (verdict === 'ok') return lines;
  const final = FINAL[code];
  throw final ? new CannotGoOn(`${final} Get a new command from the desk's settings.`) : new Error(message);
}

/** Where it stands in its region is nobody's business. */
const placeOf = ({ region }: { region: string }): Line => ['at', region || 'Unknown', 128, 128, 0];

export async function pair(post: Post, code: string, { uuid, name, region }: Session): Promise<Pairing> {
  const body = encode([placeOf({ region }), ['pair', VERSION, 'store_avatar', code, uuid, uuid, '']]);
  const [[, deviceId = '', key = ''] = []] = await ask(post, 'pair', {}, body);
  return { code, deviceId, key, account: { uuid, name, region } };
}

export async function call(
  post: Post,
  { deviceId, key, account }: Pairing,
  now: number,
  action: string,
  lines: Line[],
): Promise<string[][]> {
  const body = encode([placeOf(account), ...lines]);
  const envelope = [VERSION, deviceId, action, Math.floor(now / 1000), randomUUID()].join('|');
  const signature = createHmac('sha256', key).update(`${envelope}\n${body}`).digest('base64');
  return (await ask(post, action, { 'x-rezdesk-signed': `${envelope}|${signature}` }, body)).slice(1);
}
