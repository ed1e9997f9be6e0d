import type { Logger } from 'pino';
import type { Clock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import type { Database } from '#server/platform/database/engine.ts';
import { claimDatabase } from '#server/platform/database/settings.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createEvents } from '#server/platform/desk/events.ts';
import { createLog } from '#server/platform/log.ts';
import { openFileStore } from '#server/platform/storage/open.ts';
import { SUBSCRIBERS } from './subscribers.ts';

export async function createDesk(
  config: Config,
  db: Database,
  clock: Clock,
  log: Logger = createLog(config.logLevel),
): Promise<Desk> {
  return {
    config,
    db,
    clock,
    events: createEvents((err) => log.error({ err }, 'An event listener failed')),
    subscribers: SUBSCRIBERS,
    files: await openFileStore(config),
    log,
    metrics: config.metricsToken ? (await import('#server/platform/metrics.ts')).createMetrics() : undefined,
    secret: await claimDatabase(db, config.mode),
  };
}
