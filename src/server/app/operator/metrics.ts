import { SECOND } from '#contracts/platform/time.ts';
import { isRelayOnline } from '#server/grid/outbox/outbox.ts';
import { sameSecret } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { bearerToken, type Router } from '#server/platform/http/router.ts';
import type { Metrics } from '#server/platform/metrics.ts';
import { notFound, unauthorized } from '#server/platform/refusal.ts';
import { outboxHealth } from './health.ts';

/** The figures of the whole desk. A scrape must work while the database does not, so they may be absent. */
async function measureDesk(desk: Desk, metrics: Metrics): Promise<void> {
  const [outbox, relay] = await Promise.all([outboxHealth(desk), isRelayOnline(desk)]).catch(() => []);
  const now = desk.clock.now();
  const wait = outbox && (now.getTime() - (outbox.oldest_at ?? now).getTime()) / SECOND;
  metrics.set('rezdesk_database_up', 'Whether the database answers', outbox ? 1 : 0);
  metrics.set('rezdesk_relay_up', 'Whether a relay is polling', outbox && Number(relay));
  metrics.set('rezdesk_outbox_queued', 'Messages that wait for a relay', outbox?.queued);
  metrics.set('rezdesk_outbox_wait_seconds', 'The age of the oldest of those', wait);
}

export function metricsRoute(route: Router): void {
  route('GET /metrics', async ({ desk, request, reply }) => {
    const { metrics, config } = desk;
    if (!metrics || !config.metricsToken)
      throw notFound('Metrics are off. Set METRICS_TOKEN to switch them on.');
    if (!sameSecret(bearerToken(request) ?? '', config.metricsToken)) throw unauthorized();
    await measureDesk(desk, metrics);
    void reply.type(metrics.contentType);
    return metrics.render();
  });
}
