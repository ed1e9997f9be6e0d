import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Locale } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { ErrorBody } from '#contracts/platform/route.ts';
import { isDatabaseOutage } from '../database/outage.ts';
import { browserLanguage } from '../languages/browser.ts';
import { phrase } from '../languages/say.ts';
import { Refusal } from '../refusal.ts';
import { StorageError } from '../storage/file-store.ts';

export const notJson = (): Refusal =>
  new Refusal(415, 'unsupported_type', 'Send the body as application/json.');

function toRefusal(error: FastifyError | Refusal): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const status = error.statusCode ?? 500;
  if (status === 413)
    return new Refusal(
      413,
      'too_large',
      `The request is too large (max ${LIMITS.bodyBytes / 1024 / 1024}MB, apart from images).`,
    );
  if (status === 415) return notJson();
  return status < 500 ? new Refusal(status, 'bad_request', error.message) : undefined;
}

/** What to say of a failure that is not the caller's doing. */
function toApology(error: unknown): Refusal {
  if (error instanceof StorageError) {
    return new Refusal(503, 'storage_unavailable', phrase('refusal.noStorage'));
  }
  if (isDatabaseOutage(error)) {
    return new Refusal(503, 'database_unavailable', phrase('refusal.noDatabase'));
  }
  return new Refusal(500, 'server_error', phrase('refusal.serverError'));
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set once the caller is known to be a customer. */
    customerLanguage?: Locale;
  }
}

function languageOfRefusals(request: FastifyRequest): Locale {
  if (!request.routeOptions.config?.translated) return 'en';
  return request.customerLanguage ?? browserLanguage(request) ?? 'en';
}

export function sendError(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  let refusal = toRefusal(error);
  if (!refusal) {
    request.log.error({ err: error }, 'A request failed');
    refusal = toApology(error);
    if (refusal.status === 503) void reply.header('retry-after', 5);
  }
  const body: ErrorBody = { error: refusal.message, code: refusal.code, ...refusal.extras };
  const language = languageOfRefusals(request);
  if (language !== 'en') {
    body.error = refusal.inLanguage(language);
    body.details &&= [body.error];
  }
  void reply.code(refusal.status).type('application/json').send(JSON.stringify(body));
}
