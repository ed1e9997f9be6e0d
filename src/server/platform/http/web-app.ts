import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package-root.ts';
import { PAGE_ROUTE } from './addresses.ts';
import { allowNonces, type Nonces } from './security-headers.ts';

function withNonces(page: string, nonces: Nonces): string {
  return page
    .replace(/(?<=<script[^>]*)__CSP_NONCE__/g, nonces.script)
    .replaceAll('__CSP_NONCE__', nonces.style);
}

/** Returns the page for a path, which names that screen's scripts so that they all load at once. */
async function loadPages(): Promise<(path: string) => string> {
  const read = (name: string): Promise<string> => readFile(packagePath('dist/web', name), 'utf8');
  const page = await read('index.html');
  const preloads = JSON.parse(await read('preloads.json')) as { address: string; files: string[] }[];
  const pages = preloads.map(({ address, files }) => {
    const links = files
      .filter((file) => !page.includes(file))
      .map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`);
    return { address: new RegExp(address), html: page.replace('</head>', `${links.join('')}</head>`) };
  });
  return (path) => pages.find(({ address }) => address.test(path))?.html ?? page;
}

/** Serves the built React app: one page for every screen, and assets whose names carry their hash. */
export async function serveWebApp(app: FastifyInstance): Promise<void> {
  const options = { config: { scope: 'public', rateLimit: false }, schema: { hide: true } } as const;
  await app.register(fastifyStatic, { serve: false, preCompressed: true, immutable: true, maxAge: '1y' });

  app.get<{ Params: { '*': string } }>('/assets/*', options, (request, reply) =>
    reply.header('vary', 'Accept-Encoding').sendFile(request.params['*'], packagePath('dist/web/assets')),
  );

  let pageAt: ((path: string) => string) | undefined;
  app.get(PAGE_ROUTE, options, async ({ originalUrl }, reply) => {
    pageAt ??= await loadPages();
    const page = pageAt(originalUrl.split('?')[0] ?? '');
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-store', vary: 'Accept, Authorization' })
      .send(withNonces(page, allowNonces(reply)));
  });
}
