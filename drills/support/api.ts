import type { RouteKey, Wire } from '#contracts/index.ts';
import type { ErrorBody } from '#contracts/platform/route.ts';
import { MINUTE } from '#contracts/platform/time.ts';

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(`${status} ${code}: ${message}`);
  }
}

interface Call<Key extends RouteKey> {
  token?: string;
  params?: Record<string, string | number>;
  query?: Record<string, string | number>;
  body?: Wire<Key, 'body'>;
  image?: Buffer;
  idempotencyKey?: string;
}

/** Throws `Refused` for an answer of no, and whatever `fetch` does when there is none. */
export async function send(url: string, request: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(MINUTE), ...request });
  if (response.ok) return response;
  const text = await response.text();
  const [, code = '', error = text] = text.split('|');
  const body = text.startsWith('{') ? (JSON.parse(text) as ErrorBody) : { code, error };
  throw new Refused(response.status, body.code, `${body.error} (${new URL(url).pathname})`);
}

function formOf(fields: object, image: Buffer): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  form.append('files', new Blob([new Uint8Array(image)]), 'sample.png');
  return form;
}

export async function api<Key extends RouteKey>(
  base: string,
  key: Key,
  { token, params = {}, query = {}, body, image, idempotencyKey }: Call<Key> = {},
): Promise<Wire<Key, 'response'>> {
  const [method, pattern = ''] = key.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => String(params[name]));
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const response = await send(`${base}/api${path}?${search}`, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      ...(!image && { 'content-type': 'application/json' }),
    },
    body: image ? formOf(body ?? {}, image) : JSON.stringify(body),
  });
  return (await response.json()) as Wire<Key, 'response'>;
}

export async function download(url: string): Promise<Buffer> {
  return Buffer.from(await (await send(url)).arrayBuffer());
}
