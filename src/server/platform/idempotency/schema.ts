import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../database/columns.ts';

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    key: text().primaryKey(),
    fingerprint: text().notNull(),
    result: jsonb().$type<{ value: unknown }>(),
    expires_at: moment().notNull(),
  },
  (table) => [index().on(table.expires_at)],
);
