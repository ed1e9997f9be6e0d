import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import { sql } from 'drizzle-orm';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { LIMITS } from '#contracts/platform/limits.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import type { Desk } from '../desk/desk.ts';
import { notFound } from '../refusal.ts';
import { rewriteUrl } from './addresses.ts';
import { limitCapacity } from './capacity.ts';
import { sendError } from './errors.ts';
import { requestIds, RequestLog } from './observe.ts';
import type { DescribePage } from './page-head.ts';
import { protect } from './protection.ts';
import { serializerCompiler } from './serialization.ts';
import { validatorCompiler } from './validation.ts';
import { serveWebApp } from './web-app.ts';

/** For the whole of a request to arrive: three large images on a slow line. */
const REQUEST_TIMEOUT = 10 * MINUTE;

/** Longer than proxies keep an idle connection by default, so that the proxy is the one to close it. */
const KEEP_ALIVE = 3 * MINUTE;

/** Many clients send a JSON content type with no body at all. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : void parse(request, body, done),
  );
}

/** An HTTP server with everything but the features. */
export async function createServer(desk: Desk, describePage?: DescribePage): Promise<FastifyInstance> {
  const { trustedProxies } = desk.config;
  const logger: FastifyBaseLogger = desk.log.child(
    {},
    // `path` is the whole address, which the socket plugin logs for an upgrade of a route that is not a socket.
    { serializers: { req: () => undefined, res: () => undefined, path: () => undefined } },
  );
  const app = Fastify({
    loggerInstance: logger,
    logController: new RequestLog(desk.metrics),
    genReqId: requestIds(),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_TIMEOUT,
    keepAliveTimeout: KEEP_ALIVE,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    rewriteUrl,
    frameworkErrors: sendError,
    routerOptions: { ignoreTrailingSlash: true },
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((request, reply) => sendError(notFound('There is no such route.'), request, reply));
  acceptEmptyJson(app);
  app.addHook('preClose', async () => desk.events.emit({ type: 'stopping' }));
  // A request that was in flight would otherwise leave its connection open, and hold up the shutdown.
  app.addHook('onSend', (_request, reply, _payload, done) => {
    if (desk.events.isStopping()) void reply.header('connection', 'close');
    done();
  });

  await app.register(websocket, {
    options: { maxPayload: 4096 },
    // The plugin's own handler logs the error's message as it is, with a failed query's values.
    errorHandler(err, socket, request) {
      request.log.error({ err }, 'A socket failed');
      socket.terminate();
    },
  });
  limitCapacity(app, desk);
  await protect(app, desk.config);
  await app.register(cookie);
  await app.register(multipart);
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Rezdesk', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
    },
  });
  await serveWebApp(app, describePage);

  const config = { scope: 'public' } as const;
  app.get('/api/openapi.json', { config, schema: { summary: 'This description' } }, () => app.swagger());
  app.get('/healthz', { config, schema: { summary: 'Answers 200 when the desk is ready' } }, async () => {
    await desk.db.execute(sql`select 1`);
    return { status: 'ok' };
  });
  return app;
}
