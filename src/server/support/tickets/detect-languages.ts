import { setImmediate } from 'node:timers/promises';
import { and, asc, eq, gt, inArray, isNull, lte } from 'drizzle-orm';
import { UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import type { LongJob } from '#server/platform/jobs/long-jobs.ts';
import { detectLanguage } from '#server/platform/languages/detect.ts';
import { tickets } from './schema.ts';

const BATCH = 100;

/**
 * Gives a language to the unclosed tickets of release 0.1.0. The migration `older_languages` begins it. It goes past
 * `changeTicket`, as nothing has happened to these tickets, and a language that staff set meanwhile stays.
 */
export const detectOlderLanguages: LongJob<{ lastId: number }> = {
  name: 'detect-languages',
  async run({ db }, { lastId }) {
    const lacksOne = and(isNull(tickets.language), inArray(tickets.status, UNCLOSED_STATUSES));
    for (let reached: number | undefined = 0; reached !== undefined;) {
      const batch: { id: number; subject: string; body: string }[] = await db
        .select({ id: tickets.id, subject: tickets.subject, body: tickets.body })
        .from(tickets)
        .where(and(lacksOne, gt(tickets.id, reached), lte(tickets.id, lastId)))
        .orderBy(asc(tickets.id))
        .limit(BATCH);
      for (const { id, subject, body } of batch) {
        const language = detectLanguage(`${subject}\n${body}`);
        if (language)
          await db
            .update(tickets)
            .set({ language })
            .where(and(eq(tickets.id, id), lacksOne));
        await setImmediate();
      }
      reached = batch.at(-1)?.id;
    }
  },
};
