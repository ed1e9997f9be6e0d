import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { Desk } from '#server/platform/desk/desk.ts';

/** About half as many as fill the index's pending list. */
const CHANGES_PER_MERGE = 16;

/**
 * New words wait in a list of the index, and the write that overfills it has to merge it, which takes as long as ten
 * replies. This merges it in the background before that happens, until the app closes.
 */
export function startMergingPendingWords(app: FastifyInstance, { db, events, log }: Desk): void {
  let changes = 0;
  let merging: Promise<void> | undefined;

  async function merge(): Promise<void> {
    changes = 0;
    await db
      .execute(sql`select gin_clean_pending_list('ticket_words_search')`)
      .catch((err: unknown) => log.warn({ err }, 'Merging new words into the search index failed'));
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
