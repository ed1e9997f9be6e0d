import type { IncomingMessage } from 'node:http';
import { isPagePath } from '#contracts/platform/pages.ts';

/** Where every page of the web app is served from, whatever its address. */
export const PAGE_ROUTE = '/index.html';

const UNCHANGED = /^\/(api\/|assets\/|ws\/|healthz(\/service)?$)/;

/** Decides whether an address outside `/api` means a page or an API call. */
export function rewriteUrl({ url = '/', method, headers }: IncomingMessage): string {
  const [path = ''] = url.split('?');
  if (UNCHANGED.test(path)) return url;
  const accept = headers.accept ?? '';
  const looksLikeCall = /^Bearer /i.test(headers.authorization ?? '') || accept.includes('json');
  const reads = method === 'GET' || method === 'HEAD';
  const isPage = reads && (accept.includes('text/html') || (isPagePath(path) && !looksLikeCall));
  return isPage ? PAGE_ROUTE : `/api${url}`;
}
