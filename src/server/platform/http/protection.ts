import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import type { Scope } from '#contracts/platform/route.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { isLoopback, type Config } from '../config.ts';
import { forbidden, tooMany } from '../refusal.ts';
import { addSecurityHeaders } from './security-headers.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    scope?: Scope;
    signed?: boolean;
    translated?: boolean;
  }
}

/** A vendor system reports the sales of many stores from a few addresses. */
const SIGNED_PER_MINUTE = 30_000;

const PROXY_HEADERS = [
  'forwarded',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'via',
];

/** Anyone who reaches the demo can act as any avatar, so only this machine may reach it. */
function keepDemoLocal(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ headers, hostname }) => {
    if (!isLoopback(hostname) || PROXY_HEADERS.some((name) => name in headers)) {
      throw forbidden('The demo answers only on this machine. Set PUBLIC_URL to run a live desk.');
    }
  });
}

/** One hook for the whole app. The plugin's own would run after a route's guard, and never count a bad token. */
async function limitRate(app: FastifyInstance, max: number): Promise<void> {
  await app.register(rateLimit, {
    global: false,
    max,
    timeWindow: MINUTE,
    allowList: (request) => request.routeOptions.config.rateLimit === false,
    errorResponseBuilder: (_request, { after }) => tooMany(`Too many requests. Try again in ${after}.`),
  });
  const [limit, limitSigned] = [app.rateLimit(), app.rateLimit({ max: Math.max(max, SIGNED_PER_MINUTE) })];
  app.addHook('onRequest', (request, reply) =>
    (request.routeOptions.config.signed ? limitSigned : limit).call(app, request, reply),
  );
}

export async function protect(app: FastifyInstance, config: Config): Promise<void> {
  app.addHook('onRoute', ({ method, url, config: route }) => {
    if (!route?.scope) throw new Error(`${String(method)} ${url} names no scope`);
  });

  addSecurityHeaders(app, config);
  if (config.mode === 'demo') keepDemoLocal(app);
  if (config.rateLimits) await limitRate(app, config.limits.requestsPerMinute);
}
