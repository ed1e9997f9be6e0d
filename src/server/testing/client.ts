import type { FastifyInstance, InjectOptions } from 'fastify';

export interface Answer {
  status: number;
  body: any;
  headers: Record<string, any>;
  raw: Buffer;
}

export type Client = ReturnType<typeof createClient>;

/** Calls the app as one browser would: with its bearer token and its own cookies. A `FormData` goes as multipart. */
export function createClient(app: () => FastifyInstance, token?: string) {
  const cookies: Record<string, string> = {};
  async function send(
    method: string,
    url: string,
    payload?: any,
    headers: Record<string, string> = {},
  ): Promise<Answer> {
    const response = await app().inject({
      method: method as InjectOptions['method'],
      url,
      payload,
      cookies,
      headers: { accept: 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    for (const { name, value } of response.cookies) cookies[name] = value;
    const isJson = String(response.headers['content-type']).includes('json');
    const body = isJson && response.body ? response.json() : response.body;
    return { status: response.statusCode, body, headers: response.headers, raw: response.rawPayload };
  }
  const withBody = (method: string) => (url: string, body?: any, headers?: Record<string, string>) =>
    send(method, url, body, headers);
  return {
    token,
    send,
    get: (url: string, headers?: Record<string, string>) => send('GET', url, undefined, headers),
    post: withBody('POST'),
    put: withBody('PUT'),
    patch: withBody('PATCH'),
    delete: withBody('DELETE'),
  };
}

export function form(fields: Record<string, string | number | boolean | File | File[]>) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value].flat()) data.append(name, item instanceof File ? item : String(item));
  }
  return data;
}
