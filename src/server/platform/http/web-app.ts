import { readFile } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Locale } from '#contracts/platform/languages.ts';
import { packagePath } from '../package-root.ts';
import { PAGE_ROUTE } from './addresses.ts';
import { withHead, type DescribePage, type PageHead } from './page-head.ts';
import { allowNonces, type Nonces } from './security-headers.ts';

function withNonces(page: string, nonces: Nonces): string {
  return page
    .replace(/(?<=<script[^>]*)__CSP_NONCE__/g, nonces.script)
    .replaceAll('__CSP_NONCE__', nonces.style);
}

const read = (name: string): Promise<string> => readFile(packagePath('dist/web', name), 'utf8');

const preloadsFor = (page: string, files: string[] = []): string =>
  files
    .filter((file) => !page.includes(file))
    .map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`)
    .join('');

type PageAt = (path: string, nonces: Nonces, head?: PageHead) => string;

/** Returns the page for a path, which names that screen's scripts so that they all load at once. */
async function loadPages(): Promise<PageAt> {
  const page = await read('index.html');
  const preloads = JSON.parse(await read('preloads.json')) as { address: string; files: string[] }[];
  const catalogues = JSON.parse(await read('catalogues.json')) as Record<Locale, string[]>;
  const pages = preloads.map(({ address, files }) => ({
    address: new RegExp(address),
    html: page.replace('</head>', `${preloadsFor(page, files)}</head>`),
  }));
  return (path, nonces, head) => {
    // The nonces go in first, so that no text of a brand's can ask for one.
    const html = withNonces(pages.find(({ address }) => address.test(path))?.html ?? page, nonces);
    return head
      ? withHead(html, head, preloadsFor(html, head.isTranslated ? catalogues[head.language] : []))
      : html;
  };
}

/** Serves the built React app: one page for every screen, and assets whose names carry their hash. */
export async function serveWebApp(app: FastifyInstance, describe?: DescribePage): Promise<void> {
  const options = { config: { scope: 'public', rateLimit: false }, schema: { hide: true } } as const;
  await app.register(fastifyStatic, { serve: false, preCompressed: true, immutable: true, maxAge: '1y' });

  app.get<{ Params: { '*': string } }>('/assets/*', options, (request, reply) =>
    reply.header('vary', 'Accept-Encoding').sendFile(request.params['*'], packagePath('dist/web/assets')),
  );

  let pageAt: PageAt | undefined;
  app.get(PAGE_ROUTE, options, async (request, reply) => {
    pageAt ??= await loadPages();
    const head = await describe?.(request);
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-store', vary: 'Accept, Accept-Language, Authorization' })
      .send(pageAt(request.originalUrl.split('?')[0] ?? '', allowNonces(reply), head));
  });
}
