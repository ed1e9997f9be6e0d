import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Config } from '#server/platform/config.ts';
import type { Network } from '../grid/grid.ts';

/** Real HTTP, to this desk and nowhere else. */
export function networkTo(config: Config, signal: AbortSignal): Network {
  return ({ url, method, headers, body }) =>
    new Promise((resolve, reject) => {
      const { publicUrl, host, port } = config;
      const { origin, pathname, search } = new URL(url);
      if (origin !== publicUrl) throw new Error(`The sandbox cannot reach ${origin}`);
      signal.throwIfAborted();
      request({ host, port, path: pathname + search, method, headers, agent: false }, (response) => {
        const head = { status: response.statusCode ?? 0, type: response.headers['content-type'] };
        resolve(text(response).then((answer) => ({ ...head, body: answer })));
      })
        .on('error', reject)
        .end(body);
    });
}
