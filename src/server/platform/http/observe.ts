import { randomBytes } from 'node:crypto';
import { LogController, type FastifyReply, type FastifyRequest } from 'fastify';
import { SECOND } from '#contracts/platform/time.ts';
import type { Metrics } from '../metrics.ts';

/** Ids that differ between processes, and cost less than a UUID each. */
export function requestIds(): () => string {
  const prefix = randomBytes(5).toString('hex');
  let count = 0;
  return () => `${prefix}-${(++count).toString(36)}`;
}

/**
 * Logs and counts each answer. Addresses carry tokens, and visitors' IP addresses are none of our business, so
 * both get the route's pattern and neither of those.
 */
export class RequestLog extends LogController {
  constructor(private readonly metrics: Metrics | undefined) {
    super();
  }

  override incomingRequest(request: FastifyRequest, reply: FastifyReply): void {
    void reply.header('x-request-id', request.id);
  }

  override requestCompleted(
    err: Error | null | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    const labels = {
      method: request.method,
      route: request.routeOptions.url ?? 'none',
      status: reply.statusCode,
    };
    this.metrics?.countRequest(labels, reply.elapsedTime / SECOND);
    request.log.info(
      { ...labels, ms: Math.round(reply.elapsedTime * 10) / 10, ...(err && { err }) },
      'Answered',
    );
  }
}
