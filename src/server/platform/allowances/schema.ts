import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../database/columns.ts';

export const allowances = pgTable('allowances', {
  key: text().primaryKey(),
  used: integer().notNull(),
  resets_at: moment().notNull(),
});
