import type { FastifyInstance } from 'fastify';
import type { Desk } from '#server/platform/desk/desk.ts';
import { failingChecks } from './checks.ts';

/** For uptime monitors. A load balancer needs `/healthz`, as a desk without its relay must go on serving. */
export function serviceHealthRoute(app: FastifyInstance, desk: Desk): void {
  const schema = { summary: 'Answers 503 while the relay, the terminal, backups or the disk is failing' };
  app.get('/healthz/service', { config: { scope: 'public' }, schema }, async (_request, reply) => {
    const failing = (await failingChecks(desk)).map(({ check }) => check);
    const isWell = failing.length === 0;
    return reply
      .code(isWell ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status: isWell ? 'ok' : 'failing', failing });
  });
}
