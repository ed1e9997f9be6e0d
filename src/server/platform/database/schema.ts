import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from './columns.ts';

export const settings = pgTable('settings', {
  key: text().primaryKey(),
  value: text().notNull(),
});

export const allowances = pgTable('allowances', {
  key: text().primaryKey(),
  used: integer().notNull(),
  resets_at: moment().notNull(),
});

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
