import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '../database/columns.ts';

/** Long jobs that have begun and not yet ended. */
export const unfinishedJobs = pgTable('unfinished_jobs', {
  id: identity(),
  name: text().notNull(),
  details: jsonb().notNull(),
  begun_at: moment().notNull(),
});
