import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export const operatorLinks = pgTable('operator_links', {
  hash: text().primaryKey(),
  /** Every pairing code that its page has handed out, as the page may be reloaded after one was pasted. */
  pairing_hashes: text().array().notNull().default([]),
  expires_at: moment().notNull(),
});

export const operatorActs = pgTable('operator_acts', {
  id: identity(),
  user_id: integer()
    .notNull()
    .references(() => users.id),
  operator_name: text().notNull(),
  deed: text().notNull(),
  created_at: moment().notNull(),
});
