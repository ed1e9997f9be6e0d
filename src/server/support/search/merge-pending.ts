import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Desk } from '#server/platform/desk/desk.ts';

// New words wait in a list of the index, which every search reads. The write that overfills it has to merge it.

/** A fifth of what fills PostgreSQL's list. A merge slows the commits beside it, and one large one slows fewer. */
const CHANGES_PER_MERGE = 192;

export async function sweepPendingWords({ db }: Desk): Promise<void> {
  await db.execute(sql`select gin_clean_pending_list('ticket_words_search')`);
}

/** For a desk that is too busy to wait for the sweep. The embedded database has no background, and keeps its list short instead. */
export function startMergingPendingWords(app: FastifyInstance, desk: Desk): void {
  const { config, events, log } = desk;
  if (!config.databaseUrl) return;
  let changes = 0;
  let merging: Promise<void> | undefined;

  async function merge(): Promise<void> {
    changes = 0;
    await sweepPendingWords(desk).catch((err: unknown) => log.warn({ err }, 'Merging new words failed'));
    merging = undefined;
  }

  const stopListening = events.listen((event) => {
    if (event.type === 'live' && event.message.type === 'ticket' && ++changes >= CHANGES_PER_MERGE)
      merging ??= merge();
  });
  app.addHook('onClose', async () => {
    stopListening();
    await merging;
  });
}
