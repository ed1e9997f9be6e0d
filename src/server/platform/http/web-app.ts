import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../package-root.ts';
import { PAGE_ROUTE } from './addresses.ts';

function withNonces(page: string, nonces: { script: string; style: string }): string {
  return page
    .replace(/(?<=<script[^>]*)__CSP_NONCE__/g, nonces.script)
    .replaceAll('__CSP_NONCE__', nonces.style);
}

/** Serves the built React app: one page for every screen, and assets whose names carry their hash. */
export async function serveWebApp(app: FastifyInstance): Promise<void> {
  const options = { config: { scope: 'public', rateLimit: false }, schema: { hide: true } } as const;
  await app.register(fastifyStatic, { serve: false, immutable: true, maxAge: '1y' });

  app.get<{ Params: { '*': string } }>('/assets/*', options, (request, reply) =>
    reply.sendFile(request.params['*'], packagePath('dist/web/assets')),
  );

  let page: string | undefined;
  app.get(PAGE_ROUTE, options, async (_request, reply) => {
    page ??= await readFile(packagePath('dist/web/index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-store', vary: 'Accept, Authorization' })
      .send(withNonces(page, reply.cspNonce));
  });
}
